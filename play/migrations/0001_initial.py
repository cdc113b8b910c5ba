import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
        ('characters', '0001_initial'),
        ('chronicle', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Contest',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('label', models.TextField()),
                ('suggestion', models.TextField()),
                ('opened_in', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='contest', to='chronicle.entry')),
                ('waiting_for', models.ManyToManyField(related_name='contests_to_answer', to='characters.character')),
            ],
        ),
        migrations.CreateModel(
            name='Roll',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('audience', models.TextField(blank=True, default='*')),
                ('who', models.CharField(max_length=120)),
                ('packed_result', models.JSONField()),
                ('chose_dice', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='campaigns.campaign')),
                ('character', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='rolls', to='characters.character')),
                ('contest', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='rolls', to='play.contest')),
                ('entry', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='rolls', to='chronicle.entry')),
                ('replaces', models.OneToOneField(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='replacement', to='play.roll')),
                ('roller', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='rolls', to='campaigns.member')),
                ('ruling', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='overruled', to='chronicle.entry')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
    ]

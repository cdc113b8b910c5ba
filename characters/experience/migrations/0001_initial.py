import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('characters', '0001_initial'),
        ('chronicle', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='XpChange',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('amount', models.IntegerField()),
                ('after', models.IntegerField()),
                ('reason', models.TextField()),
                ('bought', models.CharField(blank=True, max_length=40)),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='xp_changes', to='characters.character')),
                ('entry', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='xp_change', to='chronicle.entry')),
            ],
        ),
    ]

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
        ('chronicle', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Character',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('audience', models.TextField(blank=True, default='*')),
                ('name', models.CharField(max_length=120)),
                ('is_npc', models.BooleanField(default=False)),
                ('state', models.CharField(choices=[('active', 'Active'), ('retired', 'Retired'), ('dead', 'Dead')], default='active', max_length=12)),
                ('details', models.JSONField(default=dict)),
                ('traits', models.JSONField(default=dict)),
                ('skills', models.JSONField(default=dict)),
                ('tracks', models.JSONField(default=dict)),
                ('pips', models.JSONField(default=dict)),
                ('opening_pips', models.JSONField(default=dict)),
                ('spent', models.JSONField(default=dict)),
                ('koku', models.DecimalField(decimal_places=2, default=0, max_digits=12)),
                ('gear', models.TextField(blank=True)),
                ('notes', models.TextField(blank=True)),
                ('portrait_tag', models.CharField(blank=True, max_length=16)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='campaigns.campaign')),
                ('entries', models.ManyToManyField(related_name='characters', to='chronicle.entry')),
                ('owner', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='characters', to='campaigns.member')),
            ],
            options={
                'ordering': ['name', 'pk'],
            },
        ),
        migrations.CreateModel(
            name='Portrait',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('webp', models.BinaryField()),
                ('character', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='portrait', to='characters.character')),
            ],
        ),
        migrations.AddConstraint(
            model_name='character',
            constraint=models.CheckConstraint(condition=models.Q(('koku__gte', 0)), name='koku_not_negative'),
        ),
    ]

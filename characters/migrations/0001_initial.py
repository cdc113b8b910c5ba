import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
        ('chronicle', '0001_initial'),
        ('factions', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Character',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('audience', models.TextField(blank=True, default='*')),
                ('name', models.CharField(max_length=120)),
                ('is_npc', models.BooleanField(default=False)),
                ('depth', models.CharField(choices=[('face', 'A name and a face'), ('block', 'A short stat block'), ('sheet', 'A full sheet')], default='sheet', max_length=12)),
                ('face', models.TextField(blank=True)),
                ('tags', models.JSONField(default=list)),
                ('secret_tags', models.JSONField(default=list)),
                ('former_names', models.JSONField(default=list)),
                ('hides_inward_scales', models.BooleanField(default=False)),
                ('state', models.CharField(choices=[('active', 'Active'), ('retired', 'Retired'), ('dead', 'Dead')], default='active', max_length=12)),
                ('details', models.JSONField(default=dict)),
                ('traits', models.JSONField(default=dict)),
                ('skills', models.JSONField(default=dict)),
                ('tracks', models.JSONField(default=dict)),
                ('conditions', models.JSONField(default=dict)),
                ('abilities', models.JSONField(default=list)),
                ('xp', models.IntegerField(default=0)),
                ('pips', models.JSONField(default=dict)),
                ('opening_pips', models.JSONField(default=dict)),
                ('spent', models.JSONField(default=dict)),
                ('koku', models.DecimalField(decimal_places=2, default=0, max_digits=12)),
                ('gear', models.TextField(blank=True)),
                ('notes', models.TextField(blank=True)),
                ('portrait_tag', models.CharField(blank=True, max_length=16)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='campaigns.campaign')),
                ('entries', models.ManyToManyField(related_name='characters', to='chronicle.entry')),
                ('faction', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='characters', to='factions.faction')),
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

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
            name='Faction',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('audience', models.TextField(blank=True, default='*')),
                ('name', models.CharField(max_length=120)),
                ('kind', models.CharField(choices=[('clan', 'Clan'), ('family', 'Family'), ('person', 'Person'), ('other', "The table's own")], default='clan', max_length=12)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='campaigns.campaign')),
                ('entries', models.ManyToManyField(related_name='factions', to='chronicle.entry')),
                ('opposed', models.ManyToManyField(to='factions.faction')),
                ('parent', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='children', to='factions.faction')),
            ],
            options={
                'ordering': ['name'],
                'constraints': [models.UniqueConstraint(fields=('campaign', 'name'), name='faction_name')],
            },
        ),
    ]

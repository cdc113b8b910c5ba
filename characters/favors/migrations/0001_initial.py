import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('characters', '0001_initial'),
        ('chronicle', '0001_initial'),
        ('factions', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Obligation',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(choices=[('favor', 'Favor'), ('blackmail', 'Blackmail'), ('debt', 'Debt')], max_length=12)),
                ('reason', models.TextField()),
                ('fate', models.CharField(blank=True, max_length=24)),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='obligations', to='characters.character')),
                ('ended_in', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='ended', to='chronicle.entry')),
                ('explained_in', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='chronicle.entry')),
                ('faction', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='obligations', to='factions.faction')),
                ('granted_in', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='granted', to='chronicle.entry')),
                ('uses', models.ManyToManyField(related_name='leaned_on', to='chronicle.entry')),
            ],
            options={
                'constraints': [models.CheckConstraint(condition=models.Q(models.Q(('ended_in', None), ('fate', '')), models.Q(('ended_in__isnull', False), models.Q(('fate', ''), _negated=True)), _connector='OR'), name='an_end_has_a_fate')],
            },
        ),
    ]

import django.db.models.deletion
import django.db.models.expressions
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('characters', '0001_initial'),
        ('chronicle', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='HeldAward',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('scale', models.CharField(max_length=24)),
                ('pips', models.IntegerField()),
                ('meant_for', models.TextField(blank=True)),
                ('reason', models.TextField()),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='held_awards', to='characters.character')),
                ('held_in', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='held', to='chronicle.entry')),
                ('settled_in', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='released', to='chronicle.entry')),
            ],
        ),
        migrations.CreateModel(
            name='PipChange',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('scale', models.CharField(max_length=24)),
                ('asked', models.IntegerField()),
                ('applied', models.IntegerField()),
                ('before', models.IntegerField()),
                ('after', models.IntegerField()),
                ('reason', models.TextField()),
                ('character', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='pip_changes', to='characters.character')),
                ('entry', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='pip_changes', to='chronicle.entry')),
            ],
            options={
                'indexes': [models.Index(fields=['character', 'scale', 'id'], name='pips_pipcha_charact_a34665_idx')],
                'constraints': [models.CheckConstraint(condition=models.Q(('after', django.db.models.expressions.CombinedExpression(models.F('before'), '+', models.F('applied')))), name='pips_add_up')],
            },
        ),
    ]

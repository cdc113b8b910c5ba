import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
        ('game_sessions', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Entry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('audience', models.TextField(blank=True, default='*')),
                ('number', models.PositiveIntegerField()),
                ('kind', models.CharField(max_length=24)),
                ('text', models.TextField()),
                ('search_text', models.TextField()),
                ('data', models.JSONField(default=dict)),
                ('author_name', models.CharField(max_length=120)),
                ('written_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('author', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='campaigns.member')),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='entries', to='campaigns.campaign')),
                ('cause', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='effects', to='chronicle.entry')),
                ('game_session', models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='entries', to='game_sessions.gamesession')),
                ('reverses', models.OneToOneField(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='reversal', to='chronicle.entry')),
                ('story', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='chapters', to='chronicle.entry')),
                ('supersedes', models.OneToOneField(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='successor', to='chronicle.entry')),
            ],
        ),
        migrations.CreateModel(
            name='Version',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('text', models.TextField(blank=True)),
                ('entry', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='version', to='chronicle.entry')),
            ],
        ),
        migrations.AddIndex(
            model_name='entry',
            index=models.Index(fields=['game_session', 'number'], name='chronicle_e_game_se_1982a5_idx'),
        ),
        migrations.AddIndex(
            model_name='entry',
            index=models.Index(fields=['campaign', 'kind', 'number'], name='chronicle_e_campaig_58c918_idx'),
        ),
        migrations.AddIndex(
            model_name='entry',
            index=models.Index(fields=['campaign', 'story', 'number'], name='chronicle_e_campaig_3c05b5_idx'),
        ),
        migrations.AddConstraint(
            model_name='entry',
            constraint=models.UniqueConstraint(fields=('campaign', 'number'), name='entry_number'),
        ),
    ]

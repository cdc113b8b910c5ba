import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='GameSession',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('title', models.CharField(blank=True, max_length=120)),
                ('date', models.DateField(null=True)),
                ('world_date', models.CharField(blank=True, max_length=120)),
                ('state', models.CharField(choices=[('planned', 'Planned'), ('playing', 'In play'), ('ended', 'Ended')], default='planned', max_length=12)),
                ('started_at', models.DateTimeField(null=True)),
                ('recap', models.TextField(blank=True)),
                ('search_text', models.TextField(blank=True)),
                ('attendees', models.ManyToManyField(related_name='+', to='campaigns.member')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='game_sessions', to='campaigns.campaign')),
            ],
            options={
                'ordering': ['-number'],
                'indexes': [models.Index(fields=['campaign', 'started_at', 'id'], name='game_sessio_campaig_e93f03_idx')],
                'constraints': [models.UniqueConstraint(fields=('campaign', 'number'), name='game_session_number'), models.UniqueConstraint(condition=models.Q(('state', 'playing')), fields=('campaign',), name='one_game_session_in_play')],
            },
        ),
    ]

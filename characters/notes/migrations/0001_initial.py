import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
        ('characters', '0001_initial'),
        ('chronicle', '0001_initial'),
        ('game_sessions', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Note',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('audience', models.TextField(blank=True, default='*')),
                ('title', models.CharField(max_length=120)),
                ('text', models.TextField(blank=True)),
                ('search_text', models.TextField()),
                ('changed_at', models.DateTimeField(auto_now=True)),
                ('is_removed', models.BooleanField(default=False)),
                ('author', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='notes', to='campaigns.member')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='campaigns.campaign')),
                ('character', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='journal', to='characters.character')),
                ('entries', models.ManyToManyField(related_name='notes', to='chronicle.entry')),
                ('game_session', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='notes', to='game_sessions.gamesession')),
            ],
            options={
                'ordering': ['-changed_at'],
            },
        ),
    ]

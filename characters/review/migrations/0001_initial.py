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
            name='PendingChange',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('action', models.CharField(max_length=24)),
                ('arguments', models.JSONField()),
                ('subject', models.TextField()),
                ('wish', models.TextField()),
                ('asked_in', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='chronicle.entry')),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='pending_changes', to='characters.character')),
                ('settled_in', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='chronicle.entry')),
            ],
        ),
    ]

"""Routes that exist only in a campaign that is played at a table."""

from campaigns import access

for_members = access.in_one_way(access.for_members, by_post=False)
for_players = access.in_one_way(access.for_players, by_post=False)
for_gm = access.in_one_way(access.for_gm, by_post=False)

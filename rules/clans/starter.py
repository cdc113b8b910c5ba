"""A small Empire to begin with. The map is our own, and follows no published one."""

from rules.clans.world import Border, Clan, Province, World
from rules.tables import read_table


def lay_out(world: World) -> dict[int, int]:
    """Fill an empty world. Returns each clan's treasury, which is for its ledger to pay in."""
    clans, places, treasuries = {"": 0}, {}, {}
    for row in read_table("rules.clans", "clans"):
        clan = Clan(world.new_id(), row["name"], artifact=row["name"], income=int(row["income"]))
        world.clans[clan.id], clans[clan.name] = clan, clan.id
        treasuries[clan.id] = int(row["koku"])
    for row in read_table("rules.clans", "provinces"):
        place = Province(world.new_id(), row["name"], int(row["x"]), int(row["y"]))
        place.owner, place.security = clans[row["owner"]], int(row["security"])
        world.provinces[place.id], places[place.name] = place, place.id
    for row in read_table("rules.clans", "borders"):
        ends = places[row["one"]], places[row["other"]]
        border = Border(world.new_id(), ends, row["kind"], row["name"], int(row["removal"]))
        world.borders[border.id] = border
    world.court, world.otomo = places["Otosan Uchi"], places["Otomo"]
    return treasuries

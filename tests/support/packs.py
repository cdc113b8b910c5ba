"""Invented data packs."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.files.uploadedfile import SimpleUploadedFile

from exchange.formats.l5rcm_pack import read_pack
from rules.catalogue.supplements import Supplements
from rules.registry import ruleset

SCHOOL = """
<School id="eel_tide_school" name="Tide School" clanid="eel">
  <Tags><Tag>bushi</Tag><Tag>eel_bushi</Tag></Tags>
  <Trait>void</Trait><Honor>3</Honor>
  <Skills>
    <Skill id="nets" rank="2" emphases="Casting"/><Skill id="lore_the_sea" rank="1"/>
    <PlayerChoose rank="1"><Wildcard>any</Wildcard><Wildcard modifier="not">low</Wildcard>
    </PlayerChoose>
  </Skills>
  <Techs>
    <Tech id="ebb" name="Ebb" rank="1"><Description>He is hard to fi nd.</Description></Tech>
    <Tech id="ebb" name="Flood" rank="2">Add to every attack roll.</Tech>
  </Techs>
  <Outfit koku="2" bu="1" zeni="5"><Item>Harpoon</Item><Item>Shell armor</Item></Outfit>
</School>"""
TIDES = f"""{SCHOOL}
<Family id="eel_unagi" name="Unagi" clanid="eel"><Trait>agility</Trait></Family>
<ModifierDef target="eel_tide_school/1" kind="tech"><Mod affects="armor_tn" value="7"/>
</ModifierDef>
<SkillDef id="nets" name="Casting Nets" trait="reflexes" type="bugei">
  <MasteryAbilities><MasteryAbility rank="2">Tangles.</MasteryAbility></MasteryAbilities>
</SkillDef>
<Weapon name="Harpoon" skill="nets" dr="4k1"><Tags><Tag>melee</Tag></Tags><Effect id="barb"/>
</Weapon>
<EffectDef id="barb">It sticks.</EffectDef>
<Armor name="Shell Armor" tn="6" rd="2"/>
<Merit id="sea legs" name="Sea Legs" type="physical">
  <Rank id="1" value="3"><Exception tag="eel" value="2"/></Rank>
  <Description>Steady on &lt;u id=typed&gt; deck.</Description>
</Merit>"""


def spell(id="undertow", name="Undertow", element="water", mastery=2, inside=""):
    figures = f'id="{id}" name="{name}" element="{element}" mastery="{mastery}"'
    return f"<SpellDef {figures}>{inside}</SpellDef>"


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(file := BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def files_of(records=TIDES, id="tides", version="1.0"):
    manifest = {"id": id, "display_name": id.title(), "version": version}
    return {"manifest": json.dumps(manifest), "data/all.xml": f"<L5RCM>{records}</L5RCM>"}


def pack(*records, **manifest):
    return zipped(files_of(*records, **manifest))


def read(*records, **manifest):
    return read_pack(pack(*records, **manifest))


def rules_with(*files, removed=(), additions=None):
    packs = [each.stored | {"is_removed": each in removed} for each in files]
    return ruleset("fourth", None, additions, Supplements(packs))


def previews(gm, *packs):
    files = [SimpleUploadedFile(f"book{n}.l5rcmpack", data) for n, data in enumerate(packs, 1)]
    url, data = gm.at("packs").fills("Preview", {})
    return gm.sends(url, data | {"file": files})


def uploads(gm, *packs):
    previews(gm, *packs).presses("Add th")
    gm.member.campaign.refresh_from_db()
    return gm

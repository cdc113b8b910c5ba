"""A tiny data pack, invented here, which the GM adds as she would a book's."""

import json
from io import BytesIO
from zipfile import ZipFile

from daicho.demo.cast import Cast
from exchange.formats.l5rcm_pack import read_pack
from exchange.packs.shelving import add_packs

MANIFEST = {"id": "mountain_shrines", "display_name": "Mountain Shrines", "version": "1.0"}
RECORDS = """<L5RCM>
  <School id="dragon_bell_warden" name="Bell Warden School" clanid="dragon">
    <Tags><Tag>bushi</Tag><Tag>dragon_bushi</Tag></Tags>
    <Trait>willpower</Trait>
    <Honor>5.5</Honor>
    <Skills>
      <Skill id="athletics" rank="1" emphases="Climbing"/>
      <Skill id="defense" rank="1"/>
      <Skill id="lore_theology" rank="1"/>
      <Skill id="meditation" rank="1"/>
      <Skill id="staves" rank="2"/>
      <PlayerChoose rank="1"><Wildcard>bugei</Wildcard></PlayerChoose>
    </Skills>
    <Techs>
      <Tech id="bronze_skin" name="Bronze Skin" rank="1">
        <Description>A warden stands as the bell hangs. His Reduction is his Earth.</Description>
      </Tech>
      <Tech id="second_peal" name="The Second Peal" rank="2">
        <Description>After a blow that lands, his next attack roll gains +1k0.</Description>
      </Tech>
    </Techs>
    <Outfit koku="2"><Item>Ashigaru armor</Item><Item>Bell Staff</Item></Outfit>
  </School>
  <ModifierDef target="bronze_skin" kind="tech">
    <Mod affects="reduction" value="rings.earth"/>
  </ModifierDef>
  <Weapon name="Bell Staff" skill="staves" dr="2k2">
    <Tags><Tag>large</Tag><Tag>melee</Tag></Tags>
    <Effect id="rings_out"/>
  </Weapon>
  <EffectDef id="rings_out">Each blow with it is heard across the valley.</EffectDef>
</L5RCM>"""


def add_the_shrines(cast: Cast) -> None:
    with ZipFile(file := BytesIO(), "w") as pack:
        pack.writestr("manifest", json.dumps(MANIFEST))
        pack.writestr("shrines.xml", RECORDS)
    add_packs([read_pack(file.getvalue())], by=cast.gm)

# Who may take an advantage or a disadvantage, where a pack says so only in prose.
# `terms.py` in rules/fourth/learning is the schema. An id may end in *.

- ids: [friendly_kami_*, ishikendo, elemental_imbalance]
  requires: [{sort: tag, of: shugenja}]
- {ids: [friendly_kami_air], not_deficient_in: air}
- {ids: [friendly_kami_earth], not_deficient_in: earth}
- {ids: [friendly_kami_fire], not_deficient_in: fire}
- {ids: [friendly_kami_void], not_deficient_in: void}
- {ids: [friendly_kami_water], not_deficient_in: water}
- ids: [friend_of_the_brotherhood]
  requires: [{sort: any, options: [{sort: tag, of: monk}, {sort: tag, of: shugenja}]}]
  not_for: brotherhood
- ids: [sacrosanct]
  requires: [{sort: scale, of: honor, least: 6}]
- ids: [touch_of_the_spirit_realms_jigoku]
  requires: [{sort: any, options: [{sort: scale, of: taint, least: 1}, {sort: rule, of: shadowlands_taint}]}]

- {ids: [sacred_weapon_akodo_blade], requires: [{sort: tag, of: lion}]}
- {ids: [sacred_weapon_black_steel_blade], requires: [{sort: tag, of: spider}]}
- {ids: [sacred_weapon_inquisitors_strike], requires: [{sort: tag, of: phoenix}]}
- {ids: [sacred_weapon_kaiu_blade], requires: [{sort: tag, of: crab}]}
- {ids: [sacred_weapon_kakita_blade], requires: [{sort: tag, of: crane}]}
- {ids: [sacred_weapon_moto_scimitar], requires: [{sort: tag, of: unicorn}]}
- {ids: [sacred_weapon_shosuro_blade], requires: [{sort: tag, of: scorpion}]}
- {ids: [sacred_weapon_storm_kama_x2], requires: [{sort: tag, of: mantis}]}
- {ids: [sacred_weapon_twin_sister_blades], requires: [{sort: tag, of: dragon}]}

- {ids: [large, small], only_one: true}
- {ids: [ancestor_*, cursed_by_the_realm_yomi], only_one: true}
- {ids: [inheritance, cursed_by_the_realm_yomi], only_one: true}

- ids: [allies, blackmail, darling_of_the_court, dependant, heart_of_vengeance, languages, obligation,
    servant, sworn_enemy*, way_of_the_land, compulsion, phobia, multiple_schools]
  repeats: true

- {ids: [multiple_schools], only_in_play: true}
- {ids: [blackmailed], priced_by: status}

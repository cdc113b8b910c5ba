- id: monks_four_temples_monk_school
  name: Four Temples Monk School
  clan: Brotherhood of Shinsei
  tags: [monk, monks_monk, brotherhood, monks_brotherhood]
  trait: awareness
  honor: 65
  skills: {Courtier: 1, Etiquette: 1, Jiujutsu: 1, Lore (Theology): 1, Meditation: 1}
  emphases: {Lore (Theology): Shintao}
  choices: [{}, {}]
  kiho: 3
  outfit: [Bo (or pair of jo), Plain clothing, Scroll satchel]
  koku: 0.04

- id: monks_order_of_heroes_monk_school
  name: Order of Heroes Monk School
  clan: Brotherhood of Shinsei
  tags: [monk, monks_monk, brotherhood, monks_brotherhood]
  trait: perception
  honor: 45
  skills: {Athletics: 1, Defense: 1, Jiujutsu: 1, Lore (Theology): 1, Meditation: 1}
  emphases: {Lore (Theology): '?'}
  choices: [{}, {}]
  kiho: 3
  outfit: [Bo (or pair of jo), Plain clothing, Scroll satchel]
  koku: 0.04

- id: shine_of_the_seven_thunders_monk_school
  name: The Shrine of the Seven Thunders Monk
  clan: Brotherhood of Shinsei
  tags: [monk, monks_monk, brotherhood, monks_brotherhood]
  trait: stamina
  honor: 45
  skills: {Athletics: 1, Jiujutsu: 1, Lore (Theology): 1, Meditation: 1}
  emphases: {Lore (Theology): Shintao}
  choices: [{sort: Lore}, {}, {}]
  kiho: 3
  outfit: [Bo (or pair of jo), Plain clothing, Scroll satchel]
  koku: 0.04

- id: temple_of_the_kaimetsu_uo_monk_school
  name: The Temple of Kaimetsu-Uo
  clan: Brotherhood of Shinsei
  tags: [monk, monks_monk, brotherhood, monks_brotherhood]
  trait: willpower
  honor: 45
  skills: {Defense: 1, Jiujutsu: 1, Lore (Theology): 1, Meditation: 1}
  emphases: {Lore (Theology): Fortunes}
  choices: [{}, {}, {}]
  kiho: 3
  outfit: [Bo (or pair of jo), Plain clothing, Scroll satchel]
  koku: 0.04

- id: monks_the_temple_of_osanowo_monk_school
  name: The Temple of Osano-Wo Monk School
  clan: Brotherhood of Shinsei
  tags: [monk, monks_monk, brotherhood, monks_brotherhood]
  trait: strength
  honor: 45
  skills: {Battle: 1, Jiujutsu: 2, Lore (Theology): 1, Meditation: 1}
  emphases: {Lore (Theology): Fortunes}
  choices: [{sort: Bugei}, {sort: Bugei}]
  kiho: 3
  outfit: [Bo (or pair of jo), Plain clothing, Scroll satchel]
  koku: 0.04

- id: monks_the_temples_of_the_thousand_fortunes_monk_school
  name: The Temples of the Thousand Fortunes Monk School
  clan: Brotherhood of Shinsei
  tags: [monk, monks_monk, brotherhood, monks_brotherhood]
  trait: agility
  honor: 45
  skills: {Jiujutsu: 1, Lore (History): 1, Lore (Theology): 1, Meditation: 1}
  emphases: {Lore (Theology): Fortunes}
  choices: [{sort: Lore}, {}, {}]
  kiho: 3
  outfit: [Bo (or pair of jo), Plain clothing, Scroll satchel]
  koku: 0.04

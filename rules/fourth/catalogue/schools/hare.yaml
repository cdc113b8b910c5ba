- id: hare_usagi_bushi_school
  name: Usagi Bushi School
  clan: Hare
  tags: [bushi, hare_bushi]
  trait: reflexes
  honor: 40
  skills: {Athletics: 1, Defense: 1, Hunting: 1, Jiujutsu: 1, Kenjutsu: 1, Lore (Maho): 1}
  emphases: {Athletics: Running}
  choices: [{sort: High or Bugei}]
  outfit: [Ashigaru or light armor, Sturdy clothing, Daisho, Bow with 20 arrows or knife, Traveling
      pack]
  koku: 3

- id: hare_usagi_bushi_school_after_clan_war
  name: Usagi Bushi School (After Clan War)
  clan: Hare
  tags: [bushi, hare_bushi]
  trait: reflexes
  honor: 40
  skills: {Athletics: 1, Defense: 1, Hunting: 1, Jiujutsu: 1, Kenjutsu: 1, Lore (Kolat): 1}
  emphases: {Athletics: Running}
  choices: [{sort: High or Bugei}]
  outfit: [Ashigaru or light armor, Sturdy clothing, Daisho, Bow with 20 arrows or knife, Traveling
      pack]
  koku: 3

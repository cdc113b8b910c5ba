- id: ronin_disciples_of_sun_tao
  name: Disciples of Sun Tao
  clan: Ronin
  tags: [bushi, ronin, ronin_bushi]
  trait: reflexes
  honor: 45
  skills: {Athletics: 1, Defense: 1, Hunting: 1, Iaijutsu: 1, Kenjutsu: 1}
  choices: [{}, {}]
  outfit: [Light armor, Sturdy clothing, Daisho, Any 1 weapon, Traveling pack]
  koku: 1

- id: ronin_forest_killers
  name: Forest Killers
  clan: Ronin
  tags: [bushi, ronin, ronin_bushi]
  trait: agility
  honor: 15
  skills: {Athletics: 1, Defense: 1, Hunting: 1, Kenjutsu: 1, Kyujutsu: 1, Stealth: 1}
  choices: [{sort: Weapon}]
  outfit: [Light armor, Sturdy clothing, Daisho, Any 1 weapon, Traveling pack]
  koku: 2

- id: ronin_tawagotos_army
  name: Tawagoto's Army
  clan: Ronin
  tags: [bushi, ronin, ronin_bushi]
  trait: agility
  honor: 45
  skills: {Battle: 1, Defense: 1, Etiquette: 1, Investigation: 1, Kenjutsu: 1, Spears: 1}
  choices: [{}]
  outfit: [Light armor, Sturdy clothing, Daisho, Any 1 weapon, Traveling pack]
  koku: 1

- id: ronin_tengokus_justice
  name: Tengoku's Justice
  clan: Ronin
  tags: [bushi, ronin, ronin_bushi]
  trait: strength
  honor: 45
  outfit: [Ashigaru or light armor, Sturdy clothing, Daisho, Bow with 20 arrows or knife, Traveling
      pack]
  koku: 1

- id: ronin_the_tessen
  name: The Tessen
  clan: Ronin
  tags: [bushi, ronin, ronin_bushi]
  trait: stamina
  honor: 35
  skills: {Battle: 1, Defense: 1, Investigation: 1, Jiujutsu: 1, War Fan: 1}
  choices: [{}, {}]
  outfit: [Light armor, Sturdy clothing, Daisho, War fan, Any 1 weapon, Traveling pack]
  koku: 2

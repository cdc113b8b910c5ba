- id: oriole_tsi_smith_school
  name: Tsi Smith School
  clan: Oriole
  tags: [smith, oriole_smith]
  trait: intelligence
  honor: 45
  skills: {Commerce: 1, Defense: 1}
  choices: [{sort: Artisan}, {sort: Craft, rank: 2}, {sort: Weapon}, {sort: 'High, Bugei or Merchant'}]
  outfit: [Sensible clothing, Wakizashi, Calligraphy set, Traveling pack]
  koku: 3

- id: bat_komori_shugenja_school/1
  name: The Kami's Whispers
  rule: bat_the_kamis_whispers
  school: bat_komori_shugenja_school
  rank: 1
  effects:
    - {sort: power, prices: [{points: slot}]}
    - {sort: reminder, words: 'Whispers to an acquaintance: 30 seconds, 100 miles, per School Rank'}

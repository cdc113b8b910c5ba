- id: bat_komori_shugenja_school/1
  name: The Kami's Whispers
  rule: bat_the_kamis_whispers
  school: bat_komori_shugenja_school
  rank: 1
  effects:
    - sort: power
      prices: [{points: slot}]
      steps:
        - sort: tell
          words: His whisper reaches someone he knows, within {amount} miles
          amount: 100 * School Rank
        - {sort: tell, words: 'It can last {amount} seconds', amount: 30 * School Rank}

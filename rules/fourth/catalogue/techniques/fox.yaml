- id: fox_kitsune_shugenja_school/1
  name: Essence of Chikushudo
  rule: fox_essence_of_chikushudo
  school: fox_kitsune_shugenja_school
  rank: 1
  effects:
    - sort: reminder
      words: Sense, Commune and Summon also reach animal spirits; Summon brings one
    - {sort: reminder, words: 'Some spells get a Free Raise: see the rulebook for which'}

- id: allies
  name: Allies
  group: social
  prices: [2, 3, 4, 5, 6, 7, 8]
  prices_for: {crane: [1, 2, 3, 4, 5, 6, 7]}
  asks: words
  among: Who is the ally?
  rank_names: [2 points, 3 points, 4 points, 5 points, 6 points, 7 points, 8 points]
  effects:
    - {sort: reminder, words: 'Can call on an ally, as far as influence and devotion go'}

- id: blackmail
  name: Blackmail
  group: social
  prices: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
  prices_for: {scorpion: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
  asks: words
  among: Whom does he blackmail?
  rank_names: [Status 1, Status 2, Status 3, Status 4, Status 5, Status 6, Status 7, Status 8, Status 9, Status 10]
  effects:
    - {sort: reminder, words: 'Can extort favors from someone, who may kill if pressed'}

- id: blissful_betrothal
  name: Blissful Betrothal
  group: social
  prices: [3]
  effects:
    - sort: reminder
      words: 'Gentry, Social Position, Wealthy, spousal Kharmic Tie: 2 XP off (minimum 1)'

- id: darling_of_the_court
  name: Darling of the Court
  group: social
  prices: [2]
  prices_for: {courtier: [1]}

- id: different_school
  name: Different School
  group: social
  prices: [5]
  effects:
    - {sort: switch, switch: opens, choice: foreign school}

- id: fame
  name: Fame
  group: social
  prices: [3]
  effects:
    - {sort: grant, what: glory, amount: 10}

- id: heart_of_vengeance
  name: Heart of Vengeance
  group: social
  prices: [5]
  prices_for: {spider: [4]}
  asks: words
  among: Which clan or faction?
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [contest]}
        - {sort: asked, words: against the clan or faction he hates}
      rolled: 1
      kept: 1

- id: hero_of_the_people
  name: Hero of the People
  group: social
  prices: [2]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Lore (Heraldry)]}
        - {sort: asked, words: as a commoner trying to recognize him}
      tn: -10
      on_others: true

- id: imperial_spouse
  name: Imperial Spouse
  group: social
  prices: [5]
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [social]}, {sort: asked, words: with an Imperial}]
      rolled: 1
      kept: 1
    - {sort: grant, what: status, amount: 5}

- id: leadership
  name: Leadership
  group: social
  prices: [6]
  prices_for: {lion: [5]}
  effects:
    - sort: reminder
      words: One ally's Initiative gains School Rank + 1k1 next Round (no stacking)
      at: round_ends

- id: multiple_schools
  name: Multiple Schools
  group: social
  prices: [10]
  effects:
    - {sort: switch, switch: opens, choice: second school}

- id: perceived_honor
  name: Perceived Honor
  group: social
  prices: [2, 4, 6, 8, 10, 12, 14, 16, 18]
  effects:
    - {sort: reminder, words: 'To others, his Honor seems 1 higher for each rank'}

- id: sacrosanct
  name: Sacrosanct
  group: social
  prices: [4]
  prices_for: {imperial: [3]}
  effects:
    - {sort: reminder, words: 'At Honor 6.0+, nobody of Honor 5+ attacks him first, duels aside'}

- id: sensation
  name: Sensation
  group: social
  prices: [3]
  effects:
    - sort: switch
      when:
        - {sort: is, fact: skill_group, among: [Perform]}
      switch: lent_rank

- id: social_position
  name: Social Position
  group: social
  prices: [6]
  effects:
    - {sort: grant, what: status, amount: 10}

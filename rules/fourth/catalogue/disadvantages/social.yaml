- id: antisocial
  name: Antisocial
  group: social
  prices: [2, 4]
  prices_for: {crab: [3, 5]}
  effects:
    - {sort: roll, when: [{sort: is, fact: roll, among: [social]}], rolled: -1}
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [social]}
        - {sort: compare, left: Ranks Bought, relation: '>=', right: 2}
      kept: -1

- id: bitter_betrothal
  name: Bitter Betrothal
  group: social
  prices: [2]
  prices_for: {imperial: [3]}
  effects:
    - {sort: reminder, words: A hostile spouse complicates household and official business}

- id: black_sheep
  name: Black Sheep
  group: social
  prices: [3]
  effects:
    - {sort: reminder, words: 'Kin shun him, unless bought as Allies'}
    - {sort: reminder, words: Advancing in a family school needs a hard-won teacher}

- id: blackmailed
  name: Blackmailed
  group: social
  prices: [0]
  effects:
    - {sort: reminder, words: A blackmailer makes demands from time to time}

- id: cast_out
  name: Cast Out
  group: social
  prices: [1, 3]
  asks: words
  among: Which temple or sect?
  rank_names: [a temple, a major sect]
  effects:
    - {sort: reminder, words: The offended temple or sect reads his Glory as Infamy}

- id: dark_secret
  name: Dark Secret
  group: social
  prices: [4]
  prices_for: {ninja: [5]}
  effects:
    - {sort: reminder, words: Exposure of his secret could mean seppuku or execution}

- id: dependant
  name: Dependant
  group: social
  prices: [2, 3, 4, 5, 6]
  asks: words
  among: Who depends on him?
  rank_names: [2 points, 3 points, 4 points, 5 points, 6 points]
  effects:
    - {sort: reminder, words: Must look after someone helpless}

- id: dishonored
  name: Dishonored
  group: social
  prices: [5]
  effects:
    - {sort: grant, what: status, amount: 10, is_exact: true}
    - {sort: award, scale: status, amount: -Pips}

- id: forced_retirement
  name: Forced Retirement
  group: social
  prices: [4]
  prices_for: {monk: [5]}
  effects:
    - {sort: reminder, words: Clanless now; further Ranks go to an unaligned monk school}

- id: gaijin_name
  name: Gaijin Name
  group: social
  prices: [1]
  prices_for: {unicorn: [2]}
  effects:
    - {sort: switch, when: [{sort: is, fact: roll, among: [social]}], switch: explodes_once}

- id: hostage
  name: Hostage
  group: social
  prices: [3]
  effects:
    - {sort: reminder, words: Needs an escort to leave his hosts; dies if war comes}

- id: infamous
  name: Infamous
  group: social
  prices: [2]
  effects:
    - {sort: grant, what: infamy, amount: 10 * Glory}
    - {sort: grant, what: glory, amount: -10 * Glory}
    - {sort: reminder, words: 'Infamy does all that Glory would, but people react badly'}

- id: lechery
  name: Lechery
  group: social
  prices: [2]
  effects:
    - sort: roll
      when: [{sort: is, fact: skill, among: [Temptation]}, {sort: asked, words: to seduce}]
      rolled: 1
      kept: 1
      on_others: true

- id: obligation
  name: Obligation
  group: social
  prices: [3, 6]
  asks: words
  among: To whom?
  rank_names: [minor, major]
  effects:
    - {sort: reminder, words: 'Must honor his debt when called on, whatever it costs'}

- id: rumormonger
  name: Rumormonger
  group: social
  prices: [4]
  prices_for: {courtier: [5]}
  effects:
    - sort: power
      name: Willpower against gossip
      action: free
      asks: The highest Glory Rank among its subjects
      steps:
        - sort: resist
          roll: {trait: willpower, tn: 5 * Answer}
          if_he_fails: [{sort: tell, words: He spreads the rumor}]

- id: social_disadvantage
  name: Social Disadvantage
  group: social
  prices: [3]
  effects:
    - {sort: grant, what: status, amount: 0, is_exact: true}

- id: sworn_enemy
  name: Sworn Enemy
  group: social
  prices: [3, 4, 5, 6, 7, 8, 9, 10]
  asks: words
  among: Who is the enemy?
  effects:
    - {sort: reminder, words: An enemy seeks his ruin or death}

- id: sworn_enemy_kharmic
  name: Sworn Enemy (Kharmic)
  group: social
  prices: [5, 6, 7, 8, 9, 10]
  asks: words
  among: Who is the nemesis?
  effects:
    - {sort: reminder, words: A nemesis seeks his ruin or death}
    - {sort: reminder, words: No Void may be spent against that nemesis}

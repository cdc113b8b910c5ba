- id: absolute_direction
  name: Absolute Direction
  group: mental
  prices: [1]
  effects:
    - {sort: reminder, words: 'Always finds north, except over a day deep in the Shadowlands'}

- id: balance
  name: Balance
  group: mental
  prices: [2]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: trait, among: [willpower, awareness, honor]}
        - {sort: is, fact: roll, among: [fear], negated: true}
        - {sort: asked, words: when Honor helps against Intimidation or Temptation}
      rolled: 1

- id: clear_thinker
  name: Clear Thinker
  group: mental
  prices: [3]
  prices_for: {dragon: [2]}
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [contest]}
        - {sort: asked, words: against being confused or manipulated}
      rolled: 1

- id: crafty
  name: Crafty
  group: mental
  prices: [3]
  prices_for: {ninja: [2], scorpion: [2], spider: [2]}
  effects:
    - sort: switch
      when:
        - {sort: is, fact: skill_sort, among: [low]}
      switch: lent_rank

- id: daredevil
  name: Daredevil
  group: mental
  prices: [3]
  prices_for: {mantis: [2]}
  effects:
    - sort: roll
      when: [{sort: is, fact: skill, among: [Athletics]}, {sort: is, fact: spending, among: [void]}]
      rolled: 2

- id: dark_paragon_control
  name: Dark Paragon (Control)
  group: mental
  prices: [5]
  prices_for: {spider: [4]}
  effects:
    - sort: reroll
      when: [{sort: is, fact: roll, among: [social]}]
      prices: [{points: honor, amount: 5, otherwise: void}]
      limit: {}
      keeps: second
      total: 5

- id: dark_paragon_determination
  name: Dark Paragon (Determination)
  group: mental
  prices: [5]
  prices_for: {spider: [4]}
  effects:
    - sort: switch
      when: [{sort: is, fact: roll, among: [skill, spell]}]
      prices: [{points: honor, amount: 5, otherwise: void}]
      limit: {}
      switch: no_tn_penalties

- id: dark_paragon_insight
  name: Dark Paragon (Insight)
  group: mental
  prices: [5]
  prices_for: {spider: [4]}
  effects:
    - sort: reroll
      when: [{sort: is, fact: trait, among: [awareness]}]
      prices: [{points: honor, amount: 5, otherwise: void}]
      limit: {}
      keeps: second
      total: 5

- id: dark_paragon_knowledge
  name: Dark Paragon (Knowledge)
  group: mental
  prices: [5]
  prices_for: {spider: [4]}
  effects:
    - sort: reroll
      when: [{sort: is, fact: trait, among: [intelligence]}]
      prices: [{points: honor, amount: 5, otherwise: void}]
      limit: {}
      keeps: second
      total: 5

- id: dark_paragon_perfection
  name: Dark Paragon (Perfection)
  group: mental
  prices: [5]
  prices_for: {spider: [4]}
  effects:
    - {sort: reminder, words: 'Once a session, 5 Honor pips: one skill die explodes'}
    - {sort: reminder, words: 'Lacking 5 pips of Honor, he pays a Void Point instead'}

- id: dark_paragon_strength
  name: Dark Paragon (Strength)
  group: mental
  prices: [5]
  prices_for: {spider: [4]}
  effects:
    - sort: reroll
      when: [{sort: is, fact: roll, among: [damage]}]
      prices: [{points: honor, amount: 5, otherwise: void}]
      limit: {}
      keeps: second
      total: 5

- id: dark_paragon_will
  name: Dark Paragon (Will)
  group: mental
  prices: [5]
  prices_for: {spider: [4]}
  effects:
    - {sort: reminder, words: 'Once a session, 5 Honor pips cancel 10 incoming Wounds', at: is_hit}
    - {sort: reminder, words: 'Lacking 5 pips of Honor, he pays a Void Point instead'}

- id: forbidden_knowledge_gaijin_pepper
  name: Forbidden Knowledge (Gaijin Pepper)
  group: mental
  rule: fk_gaijin_pepper
  prices: [5]
  effects:
    - {sort: grant, what: skill, amount: 1, skill: Craft (Explosives)}
    - {sort: reminder, words: Owns a pouch of gunpowder}

- id: forbidden_knowledge_gozoku
  name: Forbidden Knowledge (Gozoku)
  group: mental
  rule: fk_gozoku
  prices: [5]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [social]}
        - {sort: asked, words: with someone he knows is Gozoku}
      rolled: 1
      kept: 1
    - {sort: grant, what: skill, amount: 1, skill: Lore (Gozoku)}

- id: forbidden_knowledge_kolat
  name: Forbidden Knowledge (Kolat)
  group: mental
  rule: fk_kolat
  prices: [5]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [social]}
        - {sort: asked, words: with someone he knows is Kolat}
      rolled: 1
      kept: 1
    - {sort: grant, what: skill, amount: 1, skill: Lore (Kolat)}

- id: forbidden_knowledge_lying_darkness
  name: Forbidden Knowledge (Lying Darkness)
  group: mental
  rule: fk_lying_darkness
  prices: [5]
  effects:
    - {sort: grant, what: skill, amount: 1, skill: Lore (Lying Darkness)}
    - sort: power
      name: Look for the Darkness
      roll: {trait: perception, skill: Lore (Lying Darkness), tn: 30}
      whom: anyone
      steps: [{sort: tell, words: He learns whether the Lying Darkness has corrupted the target}]

- id: forbidden_knowledge_maho
  name: Forbidden Knowledge (Maho)
  group: mental
  rule: fk_maho
  prices: [5]
  effects:
    - {sort: grant, what: skill, amount: 1, skill: Lore (Maho)}
    - {sort: reminder, words: The GM may grant one starting maho spell}

- id: higher_purpose
  name: Higher Purpose
  group: mental
  prices: [3]
  asks: words
  among: What is his cause?
  effects:
    - {sort: reminder, words: +1 XP for a session that clearly advances his cause}

- id: irreproachable
  name: Irreproachable
  group: mental
  prices: [2]
  prices_for: {imperial: [1]}
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [contest]}, {sort: asked, words: against Temptation}]
      rolled: 1

- id: languages
  name: Languages
  group: mental
  prices: [1, 3]
  asks: words
  among: Which language?
  rank_names: [human, nonhuman]
  effects:
    - sort: reminder
      when: [{sort: compare, left: Ranks Bought, relation: '=', right: 1}]
      words: Speaks one foreign tongue
    - sort: reminder
      when: [{sort: compare, left: Ranks Bought, relation: '=', right: 2}]
      words: Understands one nonhuman tongue, and can barely speak it

- id: paragon_compassion
  name: Paragon (Compassion)
  group: mental
  prices: [7]
  prices_for: {lion: [6]}
  effects:
    - sort: roll
      when:
        - {sort: is, fact: spending, among: [void]}
        - {sort: asked, words: in direct aid of a social inferior}
      rolled: 1
      kept: 1
    - {sort: award, when: [{sort: asked, words: for showing Compassion}], scale: honor, amount: 1}

- id: paragon_courage
  name: Paragon (Courage)
  group: mental
  prices: [7]
  prices_for: {lion: [6]}
  effects:
    - {sort: roll, when: [{sort: is, fact: roll, among: [fear]}], rolled: 1, kept: 1}
    - sort: roll
      when:
        - {sort: is, fact: trait, among: [willpower, awareness, honor]}
        - {sort: is, fact: roll, among: [fear], negated: true}
        - {sort: asked, words: against Intimidation}
      rolled: 1
      kept: 1
    - {sort: award, when: [{sort: asked, words: for showing Courage}], scale: honor, amount: 1}

- id: paragon_courtesy
  name: Paragon (Courtesy)
  group: mental
  prices: [7]
  prices_for: {lion: [6]}
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Etiquette]}
        - {sort: asked, words: to escape embarrassment or dishonor}
      rolled: 2
    - {sort: award, when: [{sort: asked, words: for showing Courtesy}], scale: honor, amount: 1}

- id: paragon_duty
  name: Paragon (Duty)
  group: mental
  prices: [7]
  prices_for: {lion: [6]}
  effects:
    - sort: switch
      when: [{sort: is, fact: roll, among: [skill, spell]}]
      prices: [{points: void}]
      switch: no_tn_penalties
    - {sort: award, when: [{sort: asked, words: for showing Duty}], scale: honor, amount: 1}

- id: paragon_honesty
  name: Paragon (Honesty)
  group: mental
  prices: [7]
  prices_for: {lion: [6]}
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Sincerity]}
        - {sort: asked, words: when telling the truth}
      rolled: 1
      kept: 1
    - {sort: award, when: [{sort: asked, words: for showing Honesty}], scale: honor, amount: 1}

- id: paragon_honor
  name: Paragon (Honor)
  group: mental
  prices: [7]
  prices_for: {lion: [6]}
  effects:
    - sort: roll
      when:
        - {sort: is, fact: trait, among: [willpower, awareness, honor]}
        - {sort: is, fact: roll, among: [fear], negated: true}
        - {sort: asked, words: 'against Temptation or Intimidation, replacing the usual Honor'}
      total: twice Honor
    - {sort: award, when: [{sort: asked, words: for showing Honor}], scale: honor, amount: 1}

- id: paragon_sincerity
  name: Paragon (Sincerity)
  group: mental
  prices: [7]
  prices_for: {lion: [6]}
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [contest]}, {sort: is, fact: skill, among: [Sincerity]}]
      rolled: 2
    - {sort: award, when: [{sort: asked, words: for showing Sincerity}], scale: honor, amount: 1}

- id: precise_memory
  name: Precise Memory
  group: mental
  prices: [3]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: trait, among: [intelligence]}
        - {sort: is, fact: bare_roll, among: [trait]}
        - {sort: asked, words: for exact recall}
      rolled: 1
      kept: 1

- id: read_lips
  name: Read Lips
  group: mental
  prices: [4]
  prices_for: {courtier: [3]}
  effects:
    - sort: power
      action: free
      roll: {trait: perception, tn: 15 + 5 * down(Answer / 20)}
      asks: The distance in feet
      steps: [{sort: tell, words: He makes out what is being said}]

- id: sage
  name: Sage
  group: mental
  prices: [4]
  prices_for: {phoenix: [3], shugenja: [3]}
  effects:
    - sort: switch
      when:
        - {sort: is, fact: skill_group, among: [Lore]}
      switch: lent_rank

- id: soul_of_artistry_artisan
  name: Soul of Artistry (Artisan)
  group: mental
  prices: [4]
  prices_for: {courtier: [3], crane: [3]}
  effects:
    - sort: switch
      when:
        - {sort: is, fact: skill_group, among: [Artisan]}
      switch: lent_rank
    - sort: switch
      when:
        - {sort: is, fact: skill, among: [Calligraphy]}
      switch: lent_rank

- id: soul_of_artistry_craft
  name: Soul of Artistry (Craft)
  group: mental
  prices: [4]
  prices_for: {courtier: [3], crane: [3]}
  effects:
    - sort: switch
      when:
        - {sort: is, fact: skill_group, among: [Craft]}
      switch: lent_rank
    - sort: switch
      when:
        - {sort: is, fact: skill, among: [Engineering, Forgery, Sailing]}
      switch: lent_rank

- id: tactician
  name: Tactician
  group: mental
  prices: [4]
  prices_for: {bushi: [3], lion: [3]}
  effects:
    - {sort: reminder, words: May shift his Mass Battle Table result by 5 either way}

- id: virtuous
  name: Virtuous
  group: mental
  prices: [3]
  effects:
    - {sort: grant, what: honor, amount: 10}

- id: wary
  name: Wary
  group: mental
  prices: [3]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Investigation]}
        - {sort: is, fact: trait, among: [perception]}
        - {sort: asked, words: to spot an ambush}
      rolled: 1
      kept: 1

- id: way_of_the_land
  name: Way of the Land
  group: mental
  prices: [2]
  prices_for: {unicorn: [1]}
  asks: words
  among: Which region?
  effects:
    - {sort: reminder, words: 'In his chosen region: never lost, and knows where resources lie'}

- id: bad_eyesight
  name: Bad Eyesight
  group: physical
  prices: [3]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: reach, among: [ranged]}
        - {sort: is, fact: trait, among: [perception], negated: true}
      rolled: -1
      kept: -1
    - {sort: roll, when: [{sort: is, fact: trait, among: [perception]}], rolled: -1, kept: -1}

- id: bad_health
  name: Bad Health
  group: physical
  prices: [4]
  effects:
    - sort: figure
      when: [{sort: is, fact: trait, among: [earth], negated: true}]
      figure: rank:earth
      amount: -1
    - sort: roll
      when:
        - {sort: is, fact: trait, among: [earth]}
        - {sort: is, fact: roll, among: [spell], negated: true}
        - {sort: asked, words: against disease}
      rolled: -1
      kept: -1

- id: blind
  name: Blind
  group: physical
  prices: [6]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: reach, among: [ranged]}
        - {sort: is, fact: condition, among: [blinded], negated: true}
      rolled: -3
      kept: -3
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: reach, among: [melee]}
        - {sort: is, fact: condition, among: [blinded], negated: true}
      rolled: -1
      kept: -1
    - {sort: switch, switch: dull_armor_tn}
    - {sort: figure, figure: move_water, amount: -2}
    - sort: reminder
      words: A Simple Move needs Athletics/Agility TN 20, or he falls Prone
      at: turn_starts
    - sort: reminder
      when: [{sort: is, fact: trait, among: [perception]}]
      words: Allowed only if the GM says another sense serves
      at: roll

- id: disturbing_countenance
  name: Disturbing Countenance
  group: physical
  prices: [3]
  prices_for: {spider: [4]}
  effects:
    - {sort: roll, when: [{sort: is, fact: roll, among: [social]}], tn: 5}

- id: epilepsy
  name: Epilepsy
  group: physical
  prices: [4]
  prices_for: {crane: [5]}
  effects:
    - sort: power
      when: [{sort: asked, words: under great stress or flashing lights}]
      name: Willpower against a seizure
      action: free
      steps:
        - sort: resist
          roll: {trait: willpower, tn: 15}
          if_he_fails:
            - sort: bestow
              effects:
                - {sort: story, words: He is in a seizure}
                - sort: power
                  name: Willpower after a minute of it
                  action: free
                  steps:
                    - sort: resist
                      roll: {trait: willpower, tn: 10}
                      if_he_resists: [{sort: end}]
              duration: {until: ended}

- id: lame
  name: Lame
  group: physical
  prices: [4]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: trait, among: [agility]}
        - {sort: asked, words: when it needs his legs}
      tn: 10
    - {sort: figure, figure: move_water, amount: 1 - Water}

- id: low_pain_threshold
  name: Low Pain Threshold
  group: physical
  prices: [4]
  effects:
    - {sort: figure, figure: wound_penalty, amount: 5}

- id: missing_limb
  name: Missing Limb
  group: physical
  prices: [6]
  asks: words
  among: Which limb?
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [fear, recovery], negated: true}
        - {sort: asked, words: when it needs the lost limb}
      tn: 10

- id: permanent_wound
  name: Permanent Wound
  group: physical
  prices: [4]
  prices_for: {bushi: [5]}
  effects:
    - {sort: reminder, words: 'Keep his Healthy level filled: those Wounds never heal'}

- id: small
  name: Small
  group: physical
  prices: [3]
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [damage]}, {sort: is, fact: reach, among: [melee]}]
      rolled: -1
    - {sort: figure, figure: move_water, amount: -1}

- id: weakness_agility
  name: Weakness (Agility)
  group: physical
  rule: weak_agility
  prices: [6]
  effects:
    - {sort: figure, figure: 'rank:agility', amount: -1}
    - {sort: switch, switch: read_as_it_counts, choice: agility}

- id: weakness_awareness
  name: Weakness (Awareness)
  group: physical
  rule: weak_awareness
  prices: [6]
  effects:
    - {sort: figure, figure: 'rank:awareness', amount: -1}
    - {sort: switch, switch: read_as_it_counts, choice: awareness}

- id: weakness_intelligence
  name: Weakness (Intelligence)
  group: physical
  rule: weak_intelligence
  prices: [6]
  effects:
    - {sort: figure, figure: 'rank:intelligence', amount: -1}
    - {sort: switch, switch: read_as_it_counts, choice: intelligence}

- id: weakness_perception
  name: Weakness (Perception)
  group: physical
  rule: weak_perception
  prices: [6]
  effects:
    - {sort: figure, figure: 'rank:perception', amount: -1}
    - {sort: switch, switch: read_as_it_counts, choice: perception}

- id: weakness_reflexes
  name: Weakness (Reflexes)
  group: physical
  rule: weak_reflexes
  prices: [6]
  effects:
    - {sort: figure, figure: 'rank:reflexes', amount: -1}
    - {sort: switch, switch: read_as_it_counts, choice: reflexes}

- id: weakness_stamina
  name: Weakness (Stamina)
  group: physical
  rule: weak_stamina
  prices: [6]
  effects:
    - {sort: figure, figure: 'rank:stamina', amount: -1}
    - {sort: switch, switch: read_as_it_counts, choice: stamina}

- id: weakness_strength
  name: Weakness (Strength)
  group: physical
  rule: weak_strength
  prices: [6]
  effects:
    - {sort: figure, figure: 'rank:strength', amount: -1}
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon, among: [Han-Kyu]}
        - {sort: compare, left: Strength, relation: <=, right: 1}
      rolled: -1
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon, among: [Yumi]}
        - {sort: compare, left: Strength, relation: <=, right: 3}
      rolled: -1
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon, among: [Dai-Kyu]}
        - {sort: compare, left: Strength, relation: <=, right: 4}
      rolled: -1
    - {sort: switch, switch: read_as_it_counts, choice: strength}

- id: weakness_willpower
  name: Weakness (Willpower)
  group: physical
  rule: weak_willpower
  prices: [6]
  effects:
    - {sort: figure, figure: 'rank:willpower', amount: -1}
    - {sort: switch, switch: read_as_it_counts, choice: willpower}

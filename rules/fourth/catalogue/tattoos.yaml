- id: tattoo_balance
  name: Balance
  effects:
    - sort: power
      name: 'Balance: hinder spells'
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when: [{sort: is, fact: roll, among: [spell]}]
              tn: 2 * School Rank + 5
              on_others: true
            - {sort: switch, switch: only_one, choice: tattoo}
          duration: {until: rounds, count: twice School Rank}
    - sort: power
      name: 'Balance: ease spells'
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when: [{sort: is, fact: roll, among: [spell]}]
              tn: -(2 * School Rank + 5)
              on_others: true
            - {sort: switch, switch: only_one, choice: tattoo}
          duration: {until: rounds, count: twice School Rank}

- id: tattoo_bamboo
  name: Bamboo
  effects:
    - sort: power
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: armor_tn, amount: 2 * School Rank + 5}
            - {sort: switch, switch: only_one, choice: tattoo}
          duration: {until: rounds, count: twice School Rank}

- id: tattoo_blaze
  name: Blaze
  effects:
    - sort: power
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [damage]}
                - {sort: is, fact: weapon_tag, among: [unarmed]}
              total: Fire + School Rank
            - {sort: switch, switch: only_one, choice: tattoo}
          duration: {until: rounds, count: twice School Rank}

- id: tattoo_centipede
  name: Centipede
  effects:
    - sort: power
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: reminder, words: 'A Complex move covers Water × 100 feet, all day'}
            - sort: reminder
              words: Halting over a minute ends it; then twelve hours without physical action
            - {sort: switch, switch: only_one, choice: tattoo}
          duration: {until: minutes, count: 24 * 60}

- id: tattoo_crab
  name: Crab
  effects:
    - sort: power
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: reduction, amount: Earth}
            - {sort: switch, switch: only_one, choice: tattoo}
          duration: {until: rounds, count: twice School Rank}

- id: tattoo_crane
  name: Crane
  effects:
    - sort: power
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              when: [{sort: is, fact: roll, among: [social]}]
              words: School Rank + Air rolled dice; spend up to Void per roll
              at: roll
            - {sort: reminder, words: Using another tattoo loses the dice that are left}
            - {sort: switch, switch: only_one, choice: tattoo}
          duration: {until: minutes, count: 60}

- id: tattoo_dragon
  name: Dragon
  effects:
    - sort: power
      when: [{sort: asked, words: 'in a cone 10 + School Rank feet long, 5 wide'}]
      whom: everyone
      steps:
        - {sort: damage, rolled: Fire, kept: Fire}
        - {sort: damage, 'on': self, total: Fire, ignores_reduction: true}

- id: tattoo_hawk
  name: Hawk
  effects:
    - sort: power
      steps: [{sort: tell, words: 'He leaps up to {amount} feet', amount: 25 * Water}]

- id: tattoo_kirin
  name: Ki-Rin
  effects:
    - sort: power
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: reroll, limit: {per: round}}
            - {sort: switch, switch: only_one, choice: tattoo}
          duration: {until: rounds, count: twice School Rank}

- id: tattoo_lion
  name: Lion
  effects:
    - sort: power
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              when: [{sort: is, fact: skill_sort, among: [bugei]}]
              words: One Bugei skill, chosen on activating, is higher by School Rank
              at: roll
            - {sort: switch, switch: only_one, choice: tattoo}
          duration: {until: rounds, count: twice School Rank}

- id: tattoo_mantis
  name: Mantis
  effects:
    - {sort: switch, switch: immune, choice: afraid}

- id: tattoo_mountain
  name: Mountain
  effects:
    - sort: power
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: wound_penalty, amount: -(School Rank + 2)}
            - {sort: switch, switch: only_one, choice: tattoo}
          duration: {until: rounds, count: twice School Rank}

- id: tattoo_ocean
  name: Ocean
  effects:
    - {sort: switch, switch: immune, choice: fasting}
    - sort: power
      when: [{sort: asked, words: not used in the last three days}]
      action: free
      steps: [{sort: gain, points: void, amount: Void}, {sort: end, condition: fatigued}]
    - {sort: reminder, words: Needs no food or drink. Using it counts as a night's sleep}

- id: tattoo_phoenix
  name: Phoenix
  effects:
    - sort: power
      when:
        - {sort: is, fact: wound_level, among: [Down, Out]}
        - {sort: asked, words: not used in the last week}
      prices: [{points: void}]
      action: free
      steps: [{sort: gain, points: void, amount: -Void}, {sort: heal, total: 10 * School Rank}]
    - sort: reminder
      words: If left Down or worse with Void, fires unbidden, once a week
      at: is_hit
    - {sort: reminder, words: It drains all Void and heals School Rank × 10}

- id: tattoo_scorpion
  name: Scorpion
  effects:
    - sort: power
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: roll, when: [{sort: is, fact: skill, among: [Stealth]}], rolled: School Rank}
            - sort: reminder
              when:
                - {sort: is, fact: roll, among: [damage]}
                - {sort: is, fact: weapon_tag, among: [unarmed]}
              words: If any die explodes, the foe is Dazed
              at: roll
            - {sort: switch, switch: only_one, choice: tattoo}
          duration: {until: rounds, count: twice School Rank}

- id: tattoo_spider
  name: Spider
  effects:
    - sort: power
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: reminder, words: 'Moves on walls and ceilings, at half speed'}
            - {sort: switch, switch: only_one, choice: tattoo}
          duration: {until: rounds, count: twice School Rank}

- id: tattoo_storm
  name: Storm
  effects:
    - sort: power
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: switch
              when: [{sort: is, fact: weapon_tag, among: [unarmed]}]
              switch: maneuver_cost
              choice: knockdown
              amount: 1
            - {sort: switch, switch: only_one, choice: tattoo}
          duration: {until: rounds, count: twice School Rank}

- id: tattoo_void
  name: Void
  effects:
    - sort: power
      action: free
      steps:
        - {sort: tell, words: 'His senses reach {amount} feet', amount: 10 * School Rank}
        - sort: bestow
          effects:
            - {sort: story, words: 'He senses roughly what lives nearby, and where'}
            - {sort: story, words: He recognizes only those whom he knows well}
            - {sort: switch, switch: only_one, choice: tattoo}
          duration: {until: rounds, count: twice School Rank}

- id: tattoo_wind
  name: Wind
  effects:
    - sort: power
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: switch, switch: spare_action}
            - {sort: reminder, words: May move more than Water × 20 feet a Round}
            - {sort: switch, switch: only_one, choice: tattoo}
          duration: {until: rounds, count: twice School Rank}

- id: tattoo_wolf
  name: Wolf
  effects:
    - sort: power
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when: [{sort: is, fact: skill, among: [Hunting]}, {sort: asked, words: when tracking}]
              free_raises: School Rank
            - {sort: switch, switch: only_one, choice: tattoo}
          duration: {until: minutes, count: 60 * School Rank}

- id: oriole_tsi_smith_school/1
  name: Tools of the Fortunes
  rule: oriole_tools_of_the_fortunes
  school: oriole_tsi_smith_school
  rank: 1
  effects:
    - {sort: reminder, words: Every Craft counts as a School Skill}
    - sort: reminder
      when:
        - {sort: is, fact: skill_group, among: [Craft]}
        - {sort: compare, left: TN, relation: '>=', right: 10 + 5 * School Rank}
      words: 'Success: one Glory pip, and another per 5 over the TN'
      at: roll

- id: oriole_tsi_smith_school/2
  name: Tsi Xings Guo's Blessing
  rule: oriole_tsi_xings_guos_blessing
  school: oriole_tsi_smith_school
  rank: 2
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [skill]}
        - {sort: is, fact: spending, among: [void]}
        - {sort: asked, words: using something of his own making}
      rolled: 1
    - sort: power
      when: [{sort: asked, words: when they give his work to another samurai}]
      name: Share the Glory of a gift
      action: free
      whom: another
      steps:
        - {sort: gain, points: glory, amount: School Rank}
        - {sort: gain, 'on': self, points: glory, amount: School Rank}

- id: oriole_tsi_smith_school/3
  name: A Crafter's Dedication
  rule: oriole_a_crafters_dedication
  school: oriole_tsi_smith_school
  rank: 3
  effects:
    - sort: power
      when: [{sort: asked, words: for someone present who uses a thing of his making}]
      whom: anyone
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when: [{sort: is, fact: roll, among: [skill]}]
              rolled: giver's School Rank
              kept: 1
          duration: {until: roll}
    - sort: reminder
      when: [{sort: is, fact: skill_group, among: [Craft]}]
      words: Work out crafting time from half the item's price
      at: roll

- id: oriole_tsi_smith_school/4
  name: Exhaustive Knowledge
  rule: oriole_exhaustive_knowledge
  school: oriole_tsi_smith_school
  rank: 4
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: switch
              when: [{sort: asked, words: with a weapon of his own making}]
              switch: special_attack
              choice: simple
          duration: {until: rounds, count: School Rank}

- id: oriole_tsi_smith_school/5
  name: Star-Filled Steel
  rule: oriole_starfilled_steel
  school: oriole_tsi_smith_school
  rank: 5
  effects:
    - {sort: reminder, words: 'Once daily, all his Void makes a newly finished weapon Sacred'}
    - sort: reminder
      words: 'One quality: +1k0 attacks, +5 Initiative, unbreakable, or (GM willing) jade'

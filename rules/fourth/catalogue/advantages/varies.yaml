- id: great_potential
  name: Great Potential
  group: varies
  prices: [5]
  asks: skill
  effects:
    - sort: switch
      when: [{sort: chosen, fact: skill}]
      switch: raises_up_to
      amount: Skill Rank

- id: great_potential
  name: Great Potential
  group: varies
  prices: [5]
  asks: skill
  effects:
    - {sort: reminder, words: 'Chosen skill: may Raise up to its Rank, if above Void'}

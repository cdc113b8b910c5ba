- id: great_potential
  name: Great Potential
  group: varies
  prices: [5]
  effects:
    - {sort: reminder, words: 'Chosen skill: may Raise up to its Rank, if above Void'}

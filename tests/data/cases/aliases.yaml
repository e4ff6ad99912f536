# Numbers, and one thing under two names, in the same form as scoring.yaml.
- name: how a number is written makes no difference
  rows: |
    Ana | HEAT | 1 | Henry VIII         | duplicate | 0
    Ben | HEAT | 1 | Henry 8            | duplicate | 0
    Ana | HEAT | 2 | Edward VII         | duplicate | 0
    Ben | HEAT | 2 | Edward the Seventh | duplicate | 0
    Ana | HEAT | 3 | Apollo 11          | scored    | 1
    Ben | HEAT | 3 | Apollo XIII        | scored    | 1
  quiet: [Henry 8, Edward VII, Apollo 11]
- name: a ruling finds a number however it is written
  rulings: [{answer: Rocky 2, ruling: reject}]
  rows: |
    Ana | RIB | 1 | Rocky II  | rejected | 0
    Ben | RIB | 1 | Rocky III | scored   | 1
- name: initials, another name and part of a name are different, and asked about
  rules: {bonus: "off"}
  rows: |
    Ana | CWUSP | 1 | Czechia        | scored | 1
    Ben | CWUSP | 1 | Czech Republic | scored | 1
    Ana | CWUSP | 2 | WW2            | scored | 1
    Ben | CWUSP | 2 | World War II   | scored | 1
    Ana | CWUSP | 3 | U.K.           | scored | 1
    Ben | CWUSP | 3 | United Kingdom | scored | 1
    Ana | CWUSP | 4 | Sofa           | scored | 1
    Ben | CWUSP | 4 | Settee         | scored | 1
    Ana | CWUSP | 5 | Pacific        | scored | 1
    Ben | CWUSP | 5 | Pacific Ocean  | scored | 1
  asks: [Czechia, WW2, United Kingdom, Settee, Pacific]

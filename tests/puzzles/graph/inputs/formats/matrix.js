const names = ["Mill", "Ford", "Quay", "Barn", "Tower"];
const matrix = [
  [0, 4, 9, 0, 0],
  [0, 0, 0, 3, 12],
  [0, 0, 0, 0, 5],
  [0, 0, 1, 0, 0],
  [2, 0, 0, 0, 0],
];
const h = [2, 4, 3, 3, 0];

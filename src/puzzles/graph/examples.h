/* Graphs that both the examples and the lesson use, in the short notation. */
#pragma once

#define CLASSROOM_GRAPH "S-A S-B A-B A-C B-G at(S)=0,1 at(A)=1,0 at(B)=1,2 at(C)=3,0 at(G)=3,2"

/* The map of Russell and Norvig's textbook. h is the straight-line distance to Bucharest. */
#define ROMANIA                                                                                    \
    "Arad-Zerind:75 Arad-Sibiu:140 Arad-Timisoara:118 Zerind-Oradea:71 Oradea-Sibiu:151 "          \
    "Timisoara-Lugoj:111 Lugoj-Mehadia:70 Mehadia-Drobeta:75 Drobeta-Craiova:120 "                 \
    "Craiova-Rimnicu:146 Craiova-Pitesti:138 Sibiu-Fagaras:99 Sibiu-Rimnicu:80 "                   \
    "Rimnicu-Pitesti:97 Fagaras-Bucharest:211 Pitesti-Bucharest:101 Bucharest-Giurgiu:90 "         \
    "Bucharest-Urziceni:85 Urziceni-Hirsova:98 Hirsova-Eforie:86 Urziceni-Vaslui:142 "             \
    "Vaslui-Iasi:92 Iasi-Neamt:87 "                                                                \
    "h(Arad)=366 h(Craiova)=160 h(Drobeta)=242 h(Eforie)=161 h(Fagaras)=176 h(Giurgiu)=77 "        \
    "h(Hirsova)=151 h(Iasi)=226 h(Lugoj)=244 h(Mehadia)=241 h(Neamt)=234 h(Oradea)=380 "           \
    "h(Pitesti)=100 h(Rimnicu)=193 h(Sibiu)=253 h(Timisoara)=329 h(Urziceni)=80 h(Vaslui)=199 "    \
    "h(Zerind)=374 start=Arad goal=Bucharest "                                                     \
    "at(Arad)=91,108 at(Bucharest)=400,273 at(Craiova)=253,312 at(Drobeta)=165,301 "               \
    "at(Eforie)=562,307 at(Fagaras)=305,151 at(Giurgiu)=375,330 at(Hirsova)=534,250 "              \
    "at(Iasi)=473,94 at(Lugoj)=165,221 at(Mehadia)=168,261 at(Neamt)=406,63 at(Oradea)=131,29 "    \
    "at(Pitesti)=320,232 at(Rimnicu)=233,190 at(Sibiu)=207,143 at(Timisoara)=94,190 "              \
    "at(Urziceni)=456,250 at(Vaslui)=509,156 at(Zerind)=108,69"

/* The letters run level by level, and cannot be mistaken for visit numbers. The goal is the last
 * leaf, so a search visits every node. */
#define LETTERED_TREE                                                                              \
    "A>B A>C B>D B>E C>F C>G D>H D>I E>J E>K F>L F>M G>N G>O start=A goal=O "                      \
    "at(A)=8,0 at(B)=4,2 at(C)=12,2 at(D)=2,4 at(E)=6,4 at(F)=10,4 at(G)=14,4 "                    \
    "at(H)=1,6 at(I)=3,6 at(J)=5,6 at(K)=7,6 at(L)=9,6 at(M)=11,6 at(N)=13,6 at(O)=15,6"

/* h is admissible, but falls too fast on A→B. So A* expands B before it finds the best way there.
 */
#define INCONSISTENT_GRAPH "S>A:1 S>B:3 A>B:1 B>G:3 h(A)=4 at(S)=0,2 at(A)=2,0 at(B)=4,2 at(G)=7,2"

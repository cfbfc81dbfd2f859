/* The id of a heuristic whose values come with the problem. As there is no other to tell it from,
 * the name of a method leaves it out. */
#pragma once

#define GIVEN_HEURISTIC_ID "given"

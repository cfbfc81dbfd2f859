#include "puzzles/shogi/rules/attacks.h"

#define AS(movement) (1U << MOVES_AS_##movement)

const guint8 type_movements[PIECE_TYPES] = {
    [PIECE_PAWN] = AS(PAWN),
    [PIECE_SILVER] = AS(SILVER),
    [PIECE_BISHOP] = AS(BISHOP),
    [PIECE_ROOK] = AS(ROOK),
    [PIECE_GOLD] = AS(GOLD),
    [PIECE_KING] = AS(KING),
    [PIECE_TOKIN] = AS(GOLD),
    [PIECE_PROMOTED_SILVER] = AS(GOLD),
    [PIECE_HORSE] = AS(BISHOP) | AS(KING),
    [PIECE_DRAGON] = AS(ROOK) | AS(KING),
};

AttackTables attack_tables;

/* Each is the three rows around one of Sente's pieces, from the top. */
static const char *const step_patterns[STEPPING_MOVEMENTS] = {
    [MOVES_AS_PAWN] = ".x.......",
    [MOVES_AS_SILVER] = "xxx...x.x",
    [MOVES_AS_GOLD] = "xxxx.x.x.",
    [MOVES_AS_KING] = "xxxx.xxxx",
};

static const struct {
    int across, down;
} directions[ATTACK_LINES] = {
    [LINE_RANK] = {1, 0},
    [LINE_FILE] = {0, 1},
    [LINE_DIAGONAL] = {1, 1},
    [LINE_ANTIDIAGONAL] = {-1, 1},
};

/* Gives no square if the offset leads off the board. */
static Squares offset_square(guint square, int across, int down)
{
    int column = (int)square_column(square) + across, row = (int)square_row(square) + down;
    gboolean on_board = column >= 0 && column < SHOGI_SIDE && row >= 0 && row < SHOGI_SIDE;
    return on_board ? square_bit(square_at(column, row)) : 0;
}

static Squares find_steps(Player owner, PieceType type, guint square)
{
    int forwards = owner == PLAYER_MAX ? 1 : -1;
    Squares steps = 0;
    for (Movement movement = 0; movement < STEPPING_MOVEMENTS; movement++)
        for (int i = 0; i < 9 && type_movements[type] & 1U << movement; i++)
            if (step_patterns[movement][i] == 'x')
                steps |= offset_square(square, i % 3 - 1, (i / 3 - 1) * forwards);
    return steps;
}

static Squares slide_both_ways(guint square, guint direction, Squares occupied)
{
    Squares attacks = 0;
    for (int way = -1; way <= 1; way += 2) {
        Squares reached = 0;
        for (int far = way; ABS(far) < SHOGI_SIDE && (reached & occupied) == 0; far += way)
            reached |= offset_square(square, far * directions[direction].across,
                                     far * directions[direction].down);
        attacks |= reached;
    }
    return attacks;
}

static void fill_line(guint square, guint direction)
{
    /* A file has a square in each row, and every other line has at most one in each column. */
    const guint32 rows_to_bits = 0x111110;
    AttackLine *line = &attack_tables.lines[square][direction];
    line->squares = slide_both_ways(square, direction, 0);
    line->multiplier = direction == LINE_FILE ? rows_to_bits >> square_column(square) : LEFT_COLUMN;

    Squares occupied = 0;
    do {
        line->attacks[attack_line_index(line, occupied)] =
            slide_both_ways(square, direction, occupied);
        occupied = (occupied - line->squares) & line->squares;
    } while (occupied != 0);

    for (Squares others = line->squares; others != 0;) {
        guint other = squares_take(&others);
        attack_tables.through[square][other] = line->squares | square_bit(square);
        attack_tables.between[square][other] =
            slide_both_ways(square, direction, square_bit(other)) &
            slide_both_ways(other, direction, square_bit(square));
    }
}

void attack_tables_init(void)
{
    for (guint square = 0; square < SHOGI_SQUARES; square++) {
        for (Player owner = PLAYER_MAX; owner <= PLAYER_MIN; owner++)
            for (PieceType type = PIECE_PAWN; type < PIECE_TYPES; type++)
                attack_tables.steps[piece_of(owner, type)][square] =
                    find_steps(owner, type, square);
        for (guint direction = 0; direction < ATTACK_LINES; direction++)
            fill_line(square, direction);
    }
}

/* The simplex method, from some stock of each good: the gain is endless if the problem is
 * unbounded. */
#include "edit/problems/simplex.h"

#include "base/hash.h"

#include <glib.h>

#define TINY 1e-9

enum {
    MAX_WORK = 40000000,
};

typedef struct {
    double *table;
    size_t goods, steps;
    double *stock;   /* What each row's variable now is. */
    size_t *meaning; /* Of each row and then each column: a step, or past those, a good's stock. */
} Tableau;

static double *row_at(const Tableau *tableau, size_t row)
{
    return tableau->table + row * tableau->steps;
}

static size_t find_best_column(const Tableau *tableau)
{
    const double *worth = row_at(tableau, tableau->goods);
    size_t best = 0;
    for (size_t column = 1; column < tableau->steps; column++)
        best = worth[column] > worth[best] ? column : best;
    return best;
}

/* The count of goods if nothing runs out. */
static size_t find_first_to_run_out(const Tableau *tableau, size_t column)
{
    size_t first = tableau->goods;
    double soonest = 0;
    for (size_t row = 0; row < tableau->goods; row++) {
        double use = -row_at(tableau, row)[column];
        if (use > TINY && (first == tableau->goods || tableau->stock[row] / use < soonest)) {
            first = row;
            soonest = tableau->stock[row] / use;
        }
    }
    return first;
}

/* Gives how much work it was. */
static size_t pivot(Tableau *tableau, size_t row, size_t column)
{
    double *leaving = row_at(tableau, row);
    double scale = -1 / leaving[column];
    leaving[column] = -1;
    for (size_t j = 0; j < tableau->steps; j++)
        leaving[j] *= scale;
    tableau->stock[row] *= scale;
    size_t work = tableau->goods;
    for (size_t i = 0; i <= tableau->goods; i++) {
        double *other = row_at(tableau, i);
        double factor = other[column];
        if (i == row || factor == 0)
            continue;
        other[column] = 0;
        for (size_t j = 0; j < tableau->steps; j++)
            other[j] += factor * leaving[j];
        tableau->stock[i] += factor * tableau->stock[row];
        work += tableau->steps;
    }
    size_t left = tableau->meaning[row];
    tableau->meaning[row] = tableau->meaning[tableau->goods + column];
    tableau->meaning[tableau->goods + column] = left;
    return work;
}

static void read_times(const Tableau *tableau, size_t column, double *times)
{
    memset(times, 0, tableau->steps * sizeof *times);
    for (size_t row = 0; row < tableau->goods; row++)
        if (tableau->meaning[row] < tableau->steps && row_at(tableau, row)[column] > TINY)
            times[tableau->meaning[row]] = row_at(tableau, row)[column];
    if (tableau->meaning[tableau->goods + column] < tableau->steps)
        times[tableau->meaning[tableau->goods + column]] = 1;
}

StGain st_simplex_find_gain(double *table, size_t goods, size_t steps, double *times)
{
    g_autofree double *stock = g_new0(double, goods + 1);
    g_autofree size_t *meaning = g_new0(size_t, goods + steps);
    for (size_t row = 0; row < goods; row++) {
        /* Uneven, so that no two run out together and the method can't go round in circles. */
        stock[row] = 1 + (double)(st_hash_mix(1, row) % 100003) / 100003;
        meaning[row] = steps + row;
    }
    for (size_t column = 0; column < steps; column++)
        meaning[goods + column] = column;

    Tableau tableau = {table, goods, steps, stock, meaning};
    for (size_t work = 0; work < MAX_WORK;) {
        size_t column = find_best_column(&tableau);
        if (row_at(&tableau, goods)[column] <= 100 * TINY)
            return ST_GAIN_NONE;
        size_t row = find_first_to_run_out(&tableau, column);
        if (row == goods) {
            read_times(&tableau, column, times);
            return ST_GAIN_ENDLESS;
        }
        work += pivot(&tableau, row, column);
    }
    return ST_GAIN_UNDECIDED;
}

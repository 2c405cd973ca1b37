#include "app/timeline/job_family.h"

#include <glib/gi18n.h>

const StFamilyLook st_family_looks[ST_FAMILY_COUNT] = {
    [ST_FAMILY_SLEEP] = {NC_("legend", "Sleep"), 0x5f6db5},
    [ST_FAMILY_NEEDS] = {NC_("legend", "Needs"), 0xe8b923},
    [ST_FAMILY_CARRYING] = {NC_("legend", "Carrying"), 0x3aa6dd},
    [ST_FAMILY_BUILDING] = {NC_("legend", "Construction"), 0xd07f3c},
    [ST_FAMILY_MINING] = {NC_("legend", "Mining"), 0x7d5a44},
    [ST_FAMILY_PLANTS] = {NC_("legend", "Plants"), 0x62b14c},
    [ST_FAMILY_BENCH_WORK] = {NC_("legend", "Benches"), 0xa86fe0},
    [ST_FAMILY_OTHER_WORK] = {NC_("legend", "Other work"), 0xe87fb8},
    [ST_FAMILY_CARE] = {NC_("legend", "Care"), 0x14a896},
    [ST_FAMILY_TROUBLE] = {NC_("legend", "Trouble"), 0xe5393f},
    [ST_FAMILY_IDLE] = {NC_("legend", "Idle"), 0x96989c},
};

StJobFamily st_job_family(StJobKind kind)
{
    switch (kind) {
    case ST_JOB_NONE:
    case ST_JOB_IDLE:
    case ST_JOB_LEAVE:
        return ST_FAMILY_IDLE;
    case ST_JOB_SLEEP:
    case ST_JOB_REST:
    case ST_JOB_SHELTER:
        return ST_FAMILY_SLEEP;
    case ST_JOB_EAT:
    case ST_JOB_RELAX:
    case ST_JOB_DRINK:
    case ST_JOB_VISIT:
    case ST_JOB_WARM:
    case ST_JOB_GRAZE:
        return ST_FAMILY_NEEDS;
    case ST_JOB_HAUL:
    case ST_JOB_DELIVER:
    case ST_JOB_SUPPLY:
    case ST_JOB_REFUEL:
    case ST_JOB_STOW:
    case ST_JOB_LOAD:
    case ST_JOB_COLLECT:
        return ST_FAMILY_CARRYING;
    case ST_JOB_BUILD:
    case ST_JOB_DECONSTRUCT:
    case ST_JOB_REPAIR:
    case ST_JOB_UPGRADE:
        return ST_FAMILY_BUILDING;
    case ST_JOB_MINE:
    case ST_JOB_QUARRY:
        return ST_FAMILY_MINING;
    case ST_JOB_CRAFT:
        return ST_FAMILY_BENCH_WORK;
    case ST_JOB_CHOP:
    case ST_JOB_HARVEST:
    case ST_JOB_SOW:
        return ST_FAMILY_PLANTS;
    case ST_JOB_RESCUE:
    case ST_JOB_TREAT:
    case ST_JOB_FEED:
    case ST_JOB_BURY:
    case ST_JOB_FODDER:
        return ST_FAMILY_CARE;
    case ST_JOB_DOWNED:
    case ST_JOB_SULK:
    case ST_JOB_WANDER:
    case ST_JOB_FLEE:
    case ST_JOB_ATTACK:
    case ST_JOB_STEAL:
        return ST_FAMILY_TROUBLE;
    default:
        return ST_FAMILY_OTHER_WORK;
    }
}

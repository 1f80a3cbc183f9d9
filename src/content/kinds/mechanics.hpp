/// The kinds with which a mod adds a mechanic of its own: needs, jobs and settings.
#pragma once

#include "content/kinds/action.hpp"
#include "content/kinds/values.hpp"

#include <map>
#include <string>
#include <vector>

namespace ochre {

class Form;

/// A need beyond the four that every body has. It runs down from 100.
struct Reserve {
    static constexpr std::string_view kind = "need";

    std::string id;
    std::string name;
    std::string lack;
    std::string why;
    std::string help;
    double lasts_days = 30;
    double wanting = 35;
    AilmentId ailment;
    double spirits = 0;
    /// Each count is the points that one gives.
    std::vector<Stack> foods;
    std::vector<ActionId> actions;
    double each_action = 100;
};

/// One piece of a job.
struct Stint {
    ActionId action;
    int rank = 5;
    int at_most = 0;
    std::vector<Stack> until;
};

/// A job beyond the seven that every band has.
struct Calling {
    static constexpr std::string_view kind = "job";

    std::string id;
    std::string name;
    std::string reason;
    int priority = 2;
    int workers = 40;
    std::map<std::string, Stint> stints;
};

/// A number that a player may change, and that a mod's rules read.
struct ModSetting {
    static constexpr std::string_view kind = "setting";

    std::string id;
    std::string name;
    std::string help;
    double value = 0;
    double low = 0;
    double high = 1;
    bool whole = false;
};

void describe(Form& form, Reserve& reserve);
void describe(Form& form, Stint& stint);
void describe(Form& form, Calling& calling);
void describe(Form& form, ModSetting& setting);

} // namespace ochre

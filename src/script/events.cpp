/// Events as Lua sees them: flat tables, with the same few names for the fields of every kind.
#include "script/tables.hpp"
#include "sim/text/explanations.hpp"

namespace ochre::script {
namespace {

template <class Entry>
void set_id(lua_State* lua, const char* key, Id<Entry> id) {
    if (id) {
        set_text(lua, key, world_of(lua).content[id].id);
    }
}

std::optional<double> amount_of(const Event& event) {
    if (event.is<event::Hurt, event::Landed, event::Learned, event::Ate, event::CampMoved,
                 event::Penned, event::GatheringBegan, event::Stroked>()) {
        return field_of<double>(event);
    }
    return field_of<bool>(event) ? 1 : field_of<std::optional<double>>(event);
}

std::optional<Vec2> place_in(const Event& event) {
    if (event.is<event::Cued>()) {
        return on_map(field_of<Vec3>(event));
    }
    return event.is<event::LandmarkSeen, event::LandmarkReached, event::GroundFound,
                    event::SignRead, event::GameFound>()
               ? field_of<Vec2>(event)
               : field_of<std::optional<Vec2>>(event);
}

} // namespace

std::string name_in(const Content& content, const Event& event) {
    const auto panel = field_of<Id<Panel>>(event);
    const auto text = field_of<std::string>(event);
    return panel ? content[panel].id + (event.is<event::Signalled>() ? "." + text : "") : text;
}

void push_event(lua_State* lua, const Event& event) {
    const Content& content = world_of(lua).content;
    lua_newtable(lua);
    set_text(lua, "kind", name_of(event.kind()));
    set_whole(lua, "turn", event.turn.count);
    set_entity(lua, "subject", event.subject);
    set_entity(lua, "other", field_of<EntityId>(event));
    set_id(lua, "species", field_of<SpeciesId>(event));
    set_id(lua, "ailment", field_of<AilmentId>(event));
    set_id(lua, "skill", field_of<SkillId>(event));
    set_id(lua, "action", field_of<ActionId>(event));
    set_id(lua, "plenty", field_of<PlentyId>(event));
    set_id(lua, "landmark", field_of<LandmarkId>(event));
    set_id(lua, "craft", field_of<CraftId>(event));
    set_id(lua, "happening", field_of<HappeningId>(event));
    set_id(lua, "goal", field_of<GoalId>(event));
    set_id(lua, "dilemma", field_of<DilemmaId>(event));
    set_id(lua, "want", field_of<WantId>(event));
    set_id(lua, "structure", field_of<StructureId>(event));
    if (const auto* attack = event.as<event::AttackResolved>()) {
        set_flag(lua, "hit", static_cast<bool>(attack->victim));
    }
    if (const auto* hurt = event.as<event::Hurt>()) {
        set_text(lua, "place", name_of(hurt->place));
    }
    if (const std::optional<Vec2> place = place_in(event)) {
        set_place(lua, *place);
    }
    if (const auto* cue = event.as<event::Cued>()) {
        set_text(lua, "what", name_of(cue->what));
    }
    if (const std::optional<double> amount = amount_of(event)) {
        set_number(lua, "amount", *amount);
    }
    if (const auto cause = field_of<Cause>(event); cause != Cause::none) {
        set_text(lua, "cause", name_of(cause));
    }
    if (const std::string name = name_in(content, event); !name.empty()) {
        set_text(lua, "name", name);
    }
    if (const auto refusal = field_of<Refusal>(event)) {
        set_text(lua, "why", explain(content, refusal));
    }
    if (const auto stack = field_of<Stack>(event); stack.item) {
        set_id(lua, "item", stack.item);
        set_whole(lua, "count", stack.count);
    }
}

} // namespace ochre::script

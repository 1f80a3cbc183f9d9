#include "content/kinds/peoples.hpp"

#include "content/kinds/craft.hpp"
#include "content/kinds/form.hpp"
#include "content/kinds/plenty.hpp"
#include "content/kinds/things.hpp"

namespace ochre {

void describe(Form& form, People& people) {
    form.texts({"names", "Its bands'. One that no people lists belongs to any."}, people.names);
    form.prose({"about", "How they strike a visitor.", required}, people.about);
    form.colour({"dye", "Tinges their clothes."}, people.dye);
    form.colour({"paint", "What they wear on their faces."}, people.paint);
    form.text({"style", "The cut of the painted parts that they show."}, people.style);
    form.references({"wears", "Each of the grown has these on."}, people.wears);
    form.references({"crafts", "They all know these, and teach them first."}, people.crafts);
    form.references({"wares", "They always have these to trade."}, people.wares);
    form.references({"lacks", "They ask for these, and give more for them."}, people.lacks);
    form.references({"follows", "They move to such grounds in season."}, people.follows);
    form.number({"regard", "Added to their first regard."}, people.regard, {-100, 100});
}

} // namespace ochre

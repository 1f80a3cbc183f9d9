#include "game/chronicle_page.hpp"

#include "core/html.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/wording.hpp"
#include "sim/text/portrayal.hpp"
#include "sim/text/story.hpp"
#include "sim/text/years.hpp"
#include "sim/viewpoint.hpp"
#include <boost/beast/core/detail/base64.hpp>
#include <fmt/format.h>

namespace ochre {
namespace {

constexpr std::string_view style =
    "body{max-width:46em;margin:2em auto;padding:0 1em;background:#3a281c;color:#f2e6cc;"
    "font:18px/1.5 Georgia,serif}h1,h2,h3,summary{color:#e29e3e}h3{margin-bottom:0}"
    "small,time{color:#b8a68c}time{display:block;font-size:80%}ul ul{border-left:2px solid #84623e}"
    "li{list-style:none;margin:.4em 0}svg{width:100%;background:#18110d}"
    "svg text{font:9px sans-serif;fill:#18110d;stroke:#e8d8b0;stroke-width:2;paint-order:stroke}"
    ".life{display:flex;gap:1em;align-items:flex-start}.life "
    "img{background:#788482;border-radius:8px}"
    "figure img{width:100%;height:20em;object-fit:cover;background:#d2c2a4;border-radius:1em}";

std::string data_url(const Picture& picture) {
    namespace base64 = boost::beast::detail::base64;
    const std::string png = png_of(picture.width, picture.height, picture.rgba);
    std::string text(base64::encoded_size(png.size()), '=');
    base64::encode(text.data(), png.data(), png.size());
    return "data:image/png;base64," + text;
}

std::string image(const std::vector<Picture>& pictures, std::size_t index) {
    return index < pictures.size() ? fmt::format("<img alt='' src='{}'>", data_url(pictures[index]))
                                   : "";
}

/// The land, the band's track, its graves, and as many of its names as have room.
std::string map_of(const Chronicle& chronicle, const Illustrations& pictures) {
    const Picture& land = pictures.map;
    const auto point = [&](Vec2 place) {
        return (place - pictures.map_middle) * (land.width / pictures.map_width_m) +
               Vec2{land.width / 2.0, land.height / 2.0};
    };
    std::string svg = fmt::format(
        "<svg viewBox='0 0 {0} {1}' role='img'><image width='{0}' height='{1}' href='{2}'/>"
        "<polyline fill='none' stroke='#a63c20' stroke-opacity='.55' points='",
        land.width, land.height, data_url(land));
    for (const Waypoint& camp : chronicle.track) {
        svg += fmt::format("{:.0f},{:.0f} ", point(camp.place).x, point(camp.place).z);
    }
    svg += "'/>\n";
    std::vector<Vec2> taken;
    const auto label = [&](Vec2 place, const std::string& words) {
        const Vec2 at = point(place);
        if (std::ranges::none_of(taken, [&](Vec2 other) {
                return std::abs(at.x - other.x) < 66 && std::abs(at.z - other.z) < 11;
            })) {
            taken.push_back(at);
            svg += fmt::format("<text x='{:.0f}' y='{:.0f}' text-anchor='middle'>{}</text>\n", at.x,
                               at.z - 4, escaped(words));
        }
    };
    for (const Soul& soul : chronicle.souls) {
        if (soul.died_at) {
            svg += fmt::format("<circle cx='{:.0f}' cy='{:.0f}' r='2.5'/>", point(*soul.died_at).x,
                               point(*soul.died_at).z);
            label(*soul.died_at, "† " + soul.name);
        }
    }
    for (const NamedPlace& named : chronicle.places) {
        label(named.place, named.name);
    }
    return svg + "</svg>\n";
}

std::string lives(const World& world, const Illustrations& pictures, bool living) {
    const Chronicle& chronicle = own_band(world).chronicle;
    std::string html;
    for (SoulIndex index = 0; index < std::ssize(chronicle.souls); ++index) {
        const Soul& soul = chronicle.souls[index];
        if (soul.is_member() != living) {
            continue;
        }
        std::string words = living ? soul_text(world.content, chronicle, index, world.now)
                                   : epitaph(world.content, chronicle, index);
        for (const EntityId id : living_members(world, own_band_id(world))) {
            if (world.people[id].life.soul == index) {
                const Portrayal page = portray(world, id);
                words = page.who + (page.memories.empty() ? "" : " " + page.memories.front());
            }
        }
        html += fmt::format("<p class='life'>{}<span><b>{}</b><br>{}</span></p>\n",
                            image(pictures.portraits, index),
                            escaped(full_name(world.content, soul)), escaped(words));
    }
    return html;
}

std::string paintings(const Content& content, const Chronicle& chronicle,
                      const Illustrations& pictures) {
    std::string html;
    for (std::size_t i = 0; i < chronicle.paintings.size(); ++i) {
        const Painting& painting = chronicle.paintings[i];
        html += fmt::format(
            "<figure>{}<figcaption>{} <small>{}</small></figcaption></figure>\n",
            image(pictures.paintings, i),
            escaped(annal_text(content, chronicle, chronicle.annals.at(painting.annal))),
            escaped(content.text("chronicle.painted_by",
                                 {{"name", chronicle.souls.at(painting.painter).name},
                                  {"year", std::to_string(date_of(painting.turn).year)}})));
    }
    return html;
}

std::string heirlooms(const Content& content, const Chronicle& chronicle) {
    std::string html;
    for (const Heirloom& heirloom : chronicle.heirlooms) {
        html += fmt::format("<p><b>{}</b><br>{} {}</p>\n", escaped(heirloom.name),
                            escaped(heirloom_text(content, chronicle, heirloom)),
                            heirloom.lost ? escaped(content.text("chronicle.lost")) : "");
    }
    return html;
}

std::string family(const Content& content, const World& world) {
    std::string html;
    int open = -1;
    for (const Descent& row : family_tree(own_band(world).chronicle)) {
        html += row.depth > open ? "<ul>" : "</li>";
        for (; open > row.depth; --open) {
            html += "</ul></li>";
        }
        open = row.depth;
        html += fmt::format(
            "\n<li>{} <small>{}</small>", escaped(own_band(world).chronicle.souls[row.soul].name),
            escaped(soul_text(content, own_band(world).chronicle, row.soul, world.now)));
    }
    for (; open >= 0; --open) {
        html += "</li></ul>";
    }
    return html;
}

std::string chart(const Content& content, const Series& series) {
    std::string points;
    for (const Vec2 point : series.points) {
        points += fmt::format("{:.1f},{:.1f} ", 600 * point.x, 125 - 115 * point.z);
    }
    return fmt::format("<h3>{}</h3><svg viewBox='0 0 600 130' role='img'><polyline fill='none' "
                       "stroke='#e29e3e' stroke-width='2' points='{}'/></svg>\n",
                       escaped(series_text(content, series)), points);
}

} // namespace

std::string chronicle_page(const World& world, std::string_view title,
                           const Illustrations& pictures) {
    const Content& content = world.content;
    const Chronicle& chronicle = own_band(world).chronicle;
    std::string html =
        fmt::format("<!doctype html>\n<meta "
                    "charset='utf-8'><title>{0}</title><style>{1}</style>\n<h1>{0}</h1>\n",
                    escaped(title), style);
    const auto add = [&](std::string_view key, const std::string& body) {
        html +=
            body.empty() ? "" : fmt::format("<h2>{}</h2>\n{}", escaped(content.text(key)), body);
    };
    for (const YearTold& year : tell_years(content, chronicle, world.now)) {
        html += fmt::format(
            "<h3>{}</h3><p>{}</p>\n",
            escaped(content.text("chronicle.year", {{"year", std::to_string(year.year)}})),
            escaped(year.text));
    }
    add("chronicle.map", pictures.map.rgba.empty() ? "" : map_of(chronicle, pictures));
    add("chronicle.paintings", paintings(content, chronicle, pictures));
    add("chronicle.members", lives(world, pictures, true));
    add("chronicle.lives", lives(world, pictures, false));
    add("chronicle.heirlooms", heirlooms(content, chronicle));
    add("chronicle.family", family(content, world));
    std::string charts;
    for (const Series& series : charts_of(chronicle)) {
        charts += chart(content, series);
    }
    add("chronicle.charts", charts);
    html += fmt::format("<details><summary>{}</summary>\n",
                        escaped(content.text("chronicle.every_annal")));
    for (const Annal& annal : chronicle.annals) {
        html += fmt::format("<p><time>{}</time>{}</p>\n", escaped(content.date_text(annal.turn)),
                            escaped(annal_text(content, chronicle, annal)));
    }
    return html + "</details>\n";
}

} // namespace ochre

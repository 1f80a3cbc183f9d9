#include "game/chronicle_page.hpp"

#include "core/html.hpp"
#include "sim/text/story.hpp"
#include "sim/viewpoint.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

constexpr std::string_view style =
    "body{max-width:46em;margin:2em auto;padding:0 1em;background:#3a281c;color:#f2e6cc;"
    "font:18px/1.5 Georgia,serif}h1,h2,h3{color:#e29e3e}small,time{color:#b8a68c}"
    "time{display:block;font-size:80%}ul ul{border-left:2px solid #84623e}"
    "li{list-style:none;margin:.4em 0}svg{width:100%;background:#18110d}";

std::string family(const Content& content, const State& state) {
    std::string html;
    int open = -1;
    for (const Descent& row : family_tree(own_band(state).chronicle)) {
        html += row.depth > open ? "<ul>" : "</li>";
        for (; open > row.depth; --open) {
            html += "</ul></li>";
        }
        open = row.depth;
        html += fmt::format(
            "\n<li>{} <small>{}</small>", escaped(own_band(state).chronicle.souls[row.soul].name),
            escaped(soul_text(content, own_band(state).chronicle, row.soul, state.now)));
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

std::string chronicle_page(const Content& content, const State& state, std::string_view title) {
    const auto heading = [&](std::string_view key) {
        return fmt::format("<h2>{}</h2>\n", escaped(content.text(key)));
    };
    std::string html =
        fmt::format("<!doctype html>\n<meta "
                    "charset='utf-8'><title>{0}</title><style>{1}</style>\n<h1>{0}</h1>\n",
                    escaped(title), style);
    html += heading("chronicle.family") + family(content, state) + heading("chronicle.charts");
    for (const Series& series : charts_of(own_band(state).chronicle)) {
        html += chart(content, series);
    }
    html += heading("chronicle.annals");
    for (const Annal& annal : own_band(state).chronicle.annals) {
        html += fmt::format("<p><time>{}</time>{}</p>\n", escaped(content.date_text(annal.turn)),
                            escaped(annal_text(content, own_band(state).chronicle, annal)));
    }
    return html;
}

} // namespace ochre

/// The band's chronicle, with its family tree and its charts.
#include "core/error.hpp"
#include "game/chronicle_page.hpp"
#include "render/illustrator.hpp"
#include "sim/queries/wording.hpp"
#include "sim/text/story.hpp"
#include "ui/book/book.hpp"

namespace ochre {
namespace {

class ChronicleLeaf : public Leaf {
public:
    ChronicleLeaf(Toolkit& kit, Game& game)
        : Leaf(kit, game, "chronicle", chronicle_screen),
          family_(family_tree(own_band(world()).chronicle)),
          charts_(charts_of(own_band(world()).chronicle)) {}

private:
    static constexpr double face_size = 44;

    void show_leaf(const Page& page, const Box& room) override {
        show_annals(page,
                    section(page, {room.x, room.y, 430, room.height}, text("chronicle.annals")));
        show_family(page, section(page, {room.x + 460, room.y, 380, room.height},
                                  text("chronicle.family")));
        const Box right = section(page, {room.x + 870, room.y, room.width - 870, room.height},
                                  text("chronicle.charts"));
        double y = right.y;
        for (const Series& series : charts_) {
            show_chart(page, {right.x, y, right.width, 112}, series);
            y += 124;
        }
        const std::optional<SaveFolder>& folder = game().folder();
        if (folder &&
            menu().chip(page, {right.x, y, right.width, 38}, text("chronicle.export"), true)) {
            write_page(*folder);
        }
        page.text({right.x, y + 44}, written_, {Face::small, ink::ash, Align::left, right.width});
    }

    void write_page(const SaveFolder& folder) {
        Path path = folder.path_for(game().name(), Slot::manual);
        path.replace_extension(".html");
        try {
            make_folder(path.parent_path());
            write_atomically(path, chronicle_page(world(), game().name(), illustrate(world())));
            written_ = path.string();
            kit().log.info("wrote the chronicle to " + written_);
        } catch (const Error& error) {
            written_ = error.what();
        }
    }

    /// The newest first, with two lines for each.
    void show_annals(const Page& page, const Box& box) {
        const Chronicle& chronicle = own_band(world()).chronicle;
        const int rows = static_cast<int>(chronicle.annals.size());
        annals_.follow(page, box, Menu(), 1, rows, 64);
        for (int i = 0; i < rows; ++i) {
            if (const std::optional<Box> row = annals_.box_of(i)) {
                const Annal& annal = chronicle.annals[rows - 1 - i];
                page.text({row->x, row->y}, content().date_text(annal.turn),
                          {Face::small, faded(ink::ash, 0.8)});
                page.text({row->x, row->y + 18},
                          page.fitted(annal_text(content(), chronicle, annal), Face::small,
                                      1.85 * row->width),
                          {Face::small, annal.what == AnnalKind::death ? ink::blood : ink::bone,
                           Align::left, row->width});
            }
        }
    }

    /// Whether the mother whose children stand at that depth has another below the row.
    bool has_sibling_below(int row, int depth) const {
        const auto next = std::find_if(family_.begin() + row + 1, family_.end(),
                                       [&](const Descent& each) { return each.depth <= depth; });
        return next != family_.end() && next->depth == depth;
    }

    void show_family(const Page& page, const Box& box) {
        constexpr double row_height = 61;
        const auto x_at = [&](int depth) { return box.x + 18 * std::min(depth, 6); };
        const Chronicle& chronicle = own_band(world()).chronicle;
        const int rows = static_cast<int>(family_.size());
        kin_.follow(page, box, Menu(), 1, rows, row_height);
        for (int i = 0; i < rows; ++i) {
            const std::optional<Box> row = kin_.box_of(i);
            if (!row) {
                continue;
            }
            const auto [index, depth] = family_[i];
            for (int level = 1; level <= depth; ++level) {
                const Point fork{x_at(level) - 10, row->y + face_size / 2};
                if (has_sibling_below(i, level)) {
                    page.line({fork.x, row->y}, {fork.x, row->y + row_height}, ink::thong, 2);
                }
                if (level == depth) {
                    const double above = kin_.box_of(i - 1) ? row_height - face_size : 0;
                    page.line({fork.x, row->y - above}, fork, ink::thong, 2);
                    page.line(fork, {x_at(level), fork.y}, ink::thong, 2);
                }
            }
            show_soul(page, {x_at(depth), row->y, row->right() - x_at(depth), row->height},
                      chronicle, index);
        }
    }

    /// Their face and name, and two lines on their life.
    void show_soul(const Page& page, const Box& box, const Chronicle& chronicle, SoulIndex index) {
        const Soul& soul = chronicle.souls[index];
        const double x = box.x + face_size + 8;
        const double width = box.right() - x;
        kit().icons.show(page, {box.x, box.y, face_size, face_size}, world(), soul);
        page.text({x, box.y}, page.fitted(full_name(content(), soul), Face::body, width),
                  {Face::body, soul.is_member() ? ink::bone : ink::ash});
        page.text({x, box.y + 22},
                  page.fitted(soul_text(content(), chronicle, index, world().now), Face::small,
                              1.85 * width),
                  {Face::small, ink::ash, Align::left, width});
    }

    void show_chart(const Page& page, const Box& box, const Series& series) {
        const Box plot{box.x, box.y + 22, box.width, box.height - 22};
        const auto at = [inside = plot.inset(6)](Vec2 point) {
            return Point{inside.x + point.x * inside.width,
                         inside.bottom() - point.z * inside.height};
        };
        page.text({box.x, box.y}, series_text(content(), series), {Face::small});
        page.fill(plot, faded(ink::soot, 0.6), 6);
        for (std::size_t i = 1; i < series.points.size(); ++i) {
            page.line(at(series.points[i - 1]), at(series.points[i]), ink::ochre, 2);
        }
        if (!series.points.empty()) {
            page.dot(at(series.points.back()), 3, ink::ochre);
        }
    }

    std::vector<Descent> family_;
    std::vector<Series> charts_;
    std::string written_;
    Scroll annals_;
    Scroll kin_;
};

} // namespace

std::unique_ptr<Screen> chronicle_screen(Toolkit& kit, Game& game) {
    return std::make_unique<ChronicleLeaf>(kit, game);
}

} // namespace ochre

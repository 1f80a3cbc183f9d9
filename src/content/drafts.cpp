#include "content/drafts.hpp"

#include "core/text_style.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace ochre {
namespace {

constexpr std::size_t longest_history = 500;

bool is_there(const Path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

std::string on_disk(const Path& path) {
    return is_there(path) ? read_text(path) : "";
}

Path unused_backup(const Path& path) {
    for (int number = 1;; ++number) {
        if (Path backup = fmt::format("{}.{}.bak", path.string(), number); !is_there(backup)) {
            return backup;
        }
    }
}

} // namespace

std::string Drafts::text_of(const Path& path) const {
    return now_.contains(path) ? now_.at(path) : on_disk(path);
}

void Drafts::begin_step(const std::string& name) {
    stepping_ = std::exchange(step_, name) != name || name.empty() || stepping_;
}

void Drafts::write(const Path& path, std::string text) {
    if (text == text_of(path)) {
        return;
    }
    if (!saved_.contains(path)) {
        now_[path] = saved_[path] = on_disk(path);
        for (Texts& earlier : past_) {
            earlier[path] = saved_[path];
        }
    }
    if (std::exchange(stepping_, false)) {
        past_.erase(past_.begin(), past_.begin() + (past_.size() == longest_history ? 1 : 0));
        past_.push_back(now_);
    }
    future_.clear();
    now_[path] = std::move(text);
}

void Drafts::undo() {
    if (can_undo()) {
        future_.push_back(std::exchange(now_, std::move(past_.back())));
        past_.pop_back();
        step_.clear();
    }
}

void Drafts::redo() {
    if (can_redo()) {
        past_.push_back(std::exchange(now_, std::move(future_.back())));
        future_.pop_back();
    }
}

bool Drafts::is_unsaved() const {
    return now_ != saved_;
}

std::vector<Path> Drafts::save() {
    std::vector<Path> backups;
    for (const auto& [path, text] : now_) {
        if (text == saved_[path]) {
            continue;
        }
        const std::string old = is_there(path) ? read_bytes(path, 8 * megabyte) : "";
        if (!old.empty() && on_disk(path) != saved_[path]) {
            write_atomically(backups.emplace_back(unused_backup(path)), old);
        }
        write_atomically(path, in_style_of(old, text));
        saved_[path] = text;
    }
    step_.clear();
    return backups;
}

void Drafts::follow_files() {
    if (!is_unsaved() && std::ranges::any_of(saved_, [](const auto& file) {
            return on_disk(file.first) != file.second;
        })) {
        *this = {};
    }
}

} // namespace ochre

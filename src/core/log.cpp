#include "core/log.hpp"

#include <fmt/format.h>
#include <spdlog/logger.h>
#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace ochre {

Log::Log(const Path& file) {
    auto terminal = std::make_shared<spdlog::sinks::stderr_sink_st>();
    terminal->set_level(spdlog::level::warn);
    terminal->set_pattern("ochre: %v");
    logger_ = std::make_shared<spdlog::logger>("ochre", terminal);
    logger_->flush_on(spdlog::level::info);
    try {
        auto sink = std::make_shared<spdlog::sinks::basic_file_sink_st>(file.string(), true);
        sink->set_pattern("%Y-%m-%d %T.%e %l: %v");
        logger_->sinks().emplace_back(sink);
    } catch (const spdlog::spdlog_ex& error) {
        warn(error.what());
    }
}

void Log::info(std::string_view message) const {
    logger_->log(spdlog::level::info, spdlog::string_view_t(message.data(), message.size()));
}

void Log::warn(std::string_view message) const {
    logger_->log(spdlog::level::warn, spdlog::string_view_t(message.data(), message.size()));
}

void print_warning(std::string_view message) {
    fmt::print(stderr, "ochre: {}\n", message);
}

} // namespace ochre

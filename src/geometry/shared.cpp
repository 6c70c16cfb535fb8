#include <leash/detail/shared.hpp>

#include <atomic>
#include <cstddef>
#include <utility>

namespace leash::detail {

struct Shared::Owners {
    void (*destroy)(const void*);
    std::atomic<std::size_t> count{1};
};

Shared::Shared(const void* value, void (*destroy)(const void*)) : value_(value), owners_(new Owners{destroy}) {}

Shared::Shared(const Shared& other) noexcept : value_(other.value_), owners_(other.owners_) {
    if (owners_) ++owners_->count;
}

Shared& Shared::operator=(Shared other) noexcept {
    std::swap(value_, other.value_);
    std::swap(owners_, other.owners_);
    return *this;
}

Shared::~Shared() {
    if (!owners_ || --owners_->count > 0) return;
    owners_->destroy(value_);
    delete owners_;
}

} // namespace leash::detail

#pragma once

namespace leash::detail {

/// Shares an immutable value among copies, from any thread. It stands in for `std::shared_ptr`, whose header would
/// double what leash costs a game to compile, and whose virtual calls trip UBSan in a game that is built with RTTI.
class Shared {
public:
    Shared() = default;
    /// Takes ownership of a value made by `new`.
    template <class T>
    explicit Shared(const T* value) : Shared(value, [](const void* owned) { delete static_cast<const T*>(owned); }) {}
    Shared(const Shared& other) noexcept;
    Shared& operator=(Shared other) noexcept;
    ~Shared();

    /// The shared value, or null.
    template <class T>
    [[nodiscard]] const T* get() const {
        return static_cast<const T*>(value_);
    }

private:
    struct Owners;
    Shared(const void* value, void (*destroy)(const void*));

    const void* value_ = nullptr;
    Owners* owners_ = nullptr;
};

} // namespace leash::detail

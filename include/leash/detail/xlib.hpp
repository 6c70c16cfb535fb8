// Xlib has `#define Status int`, which would replace `leash::Status` too. This turns that macro into a type of the same
// meaning. It has no include guard, since Xlib may be included between two of leash's headers.

#ifdef Status
typedef Status leash_xlib_status;
#undef Status
typedef leash_xlib_status Status;
#endif

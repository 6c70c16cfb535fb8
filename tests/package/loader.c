// A C game that reads a rig file. The message shows that both libraries report errors in one place.

#include <leash/leash_io.h>

#include <stdio.h>
#include <string.h>

int main(void) {
    leash_rig* rig;
    remove("rig.toml");
    if (leash_rig_load("rig.toml", &rig) != LEASH_BAD_FILE || !strstr(leash_error(), "rig.toml")) return 1;

    FILE* file = fopen("rig.toml", "w");
    fputs("view.size = [640, 480]\nbounds.rooms = [[0, 0, 2000, 480]]\n", file);
    fclose(file);
    leash_camera* camera;
    leash_view view;
    if (leash_rig_load("rig.toml", &rig) || leash_camera_create(rig, &camera)) return 2;
    leash_camera_update(camera, &(leash_entity){.position = {5, 5}}, 0.1);
    leash_camera_view(camera, 1, &view);
    leash_camera_destroy(camera);
    leash_rig_destroy(rig);
    return view.centre.x == 320 ? 0 : 3;
}

// Runs once for each of the F's 96 corners: 16 rectangles of two triangles each.

const float SWAY = 0.3; // [0, 1.5] how far the F turns to and fro, in radians

// What the mesh holds for this corner. It gives three numbers for a position, so w is 1.
in vec4 a_position;
in vec3 a_color;
in vec3 a_normal;

// Projection x translation x rotation x scale, from the Controls panel.
uniform mat4 u_matrix;

// What the Image tab gets.
out vec3 v_color;
out vec3 v_normal;
out vec3 v_place;

void main() {
    float angle = SWAY * sin(0.7 * iTime);
    mat3 sway = mat3(cos(angle), 0.0, -sin(angle), 0.0, 1.0, 0.0, sin(angle), 0.0, cos(angle));
    vec4 corner = mat4(sway) * a_position;

    gl_Position = u_matrix * corner;

    // normalMatrix turns a direction as the mesh is turned.
    v_color = a_color;
    v_normal = normalMatrix * sway * a_normal;
    v_place = normalMatrix * corner.xyz;
}

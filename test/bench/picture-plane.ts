/** The baseline for a frame, bundled and run in the page: one plain Lambert plane that fills the screen. */
import { AmbientLight, DirectionalLight, Mesh, MeshLambertMaterial, PerspectiveCamera, PlaneGeometry } from 'three';
import { Scene, WebGLRenderer } from 'three';

const renderer = new WebGLRenderer();
renderer.setSize(innerWidth, innerHeight, false);
const camera = new PerspectiveCamera(50, innerWidth / innerHeight).translateZ(5);
const sun = new DirectionalLight().translateZ(1);
const scene = new Scene().add(new Mesh(new PlaneGeometry(20, 20), new MeshLambertMaterial()), sun, new AmbientLight());

Object.assign(globalThis, { plane: { gl: renderer.getContext(), draw: () => renderer.render(scene, camera) } });

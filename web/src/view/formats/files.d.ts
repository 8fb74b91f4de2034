/** The build copies such a file into static/. The import is its address, relative to the importing module. */
declare module "file:*" {
  const address: string;
  export default address;
}

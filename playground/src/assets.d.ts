declare module "*.css";
declare module "*.html";
declare module "*.jpg" {
  const address: string;
  export default address;
}
